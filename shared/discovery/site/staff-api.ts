import * as z from 'zod';
import { emptyObject, revision, sitePicture } from '../../api/fields';
import { operations } from '../../api/operation';
import { about, books, careers, faq, legal, ofLegalPage, searchSettings, status } from './api';

const saving = { method: 'PUT', access: 'author', output: z.object({ revision }) } as const;

export const siteStaffApi = operations({
  getContent: {
    summary: "All of the site's own content, as it is now",
    method: 'GET',
    path: '/api/staff/site',
    access: 'author',
    input: emptyObject,
    output: z.object({
      faq: faq.extend({ revision }),
      books: books.extend({ revision }),
      about: about.extend({ revision }),
      careers: careers.extend({ revision }),
      status: status.extend({ revision }),
      search: searchSettings.extend({ revision }),
      terms: legal.extend({ revision }),
      privacy: legal.extend({ revision }),
      refunds: legal.extend({ revision }),
    }),
  },
  putFaq: {
    ...saving,
    summary: 'Replaces the FAQ',
    path: '/api/staff/site/faq',
    input: faq.extend({ revision }),
  },
  putBooks: {
    ...saving,
    summary: 'Replaces the recommended books',
    path: '/api/staff/site/books',
    input: books.extend({ revision }),
  },
  putAbout: {
    ...saving,
    summary: 'Replaces what the About page says',
    path: '/api/staff/site/about',
    input: about.extend({ revision }),
  },
  putCareers: {
    ...saving,
    summary: 'Replaces the roles on the Careers page',
    path: '/api/staff/site/careers',
    input: careers.extend({ revision }),
  },
  putSearch: {
    ...saving,
    summary: "Replaces the search's synonyms",
    path: '/api/staff/site/search',
    input: searchSettings.extend({ revision }),
  },
  putLegalPage: {
    ...saving,
    summary: 'Replaces a legal page. Saving it, changed or not, is how the operator confirms it.',
    path: '/api/staff/site/legal/{page}',
    access: 'admin',
    input: legal.extend({ ...ofLegalPage, revision }),
  },
  putStatus: {
    ...saving,
    summary: 'Sets the site-wide notice, and pauses or resumes sales',
    path: '/api/staff/site/status',
    access: 'admin',
    input: status.extend({ revision }),
  },
  addPicture: {
    summary: "Stores a book's cover or a teacher's photo",
    method: 'POST',
    path: '/api/staff/site/pictures',
    access: 'author',
    input: z.object({ jpeg: z.base64() }),
    output: z.object({ path: sitePicture }),
  },
});
