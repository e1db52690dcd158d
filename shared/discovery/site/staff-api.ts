import * as z from 'zod';
import { emptyObject } from '../../api/fields';
import { operations } from '../../api/operation';
import { revision, sitePicture } from '../../api/staff-fields';
import { about, books, careers, faq, legal, ofLegalPage, searchSettings, status } from './api';
import { addedSections, home, homeLayout } from './home';
import { menu } from './menu';
import { pageId, writtenPage } from './pages';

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
      home: home.extend({ revision }),
      menu: menu.extend({ revision }),
      terms: legal.extend({ revision }),
      privacy: legal.extend({ revision }),
      refunds: legal.extend({ revision }),
    }),
  },
  putHome: {
    ...saving,
    summary: "Replaces the home page's sections",
    path: '/api/staff/site/home',
    input: home.extend({ revision }),
  },
  previewHome: {
    summary: 'Checks sections without saving them, and gives them as students would get them',
    method: 'POST',
    path: '/api/staff/site/home/preview',
    access: 'author',
    input: home,
    output: addedSections.extend({ layout: homeLayout }),
  },
  putMenu: {
    ...saving,
    summary: "Replaces the operator's menu links, and the WhatsApp and Telegram links",
    path: '/api/staff/site/menu',
    input: menu.extend({ revision }),
  },
  listPages: {
    summary: 'The extra pages. They share one revision.',
    method: 'GET',
    path: '/api/staff/site/pages',
    access: 'author',
    input: emptyObject,
    output: z.object({ pages: z.array(writtenPage.extend({ slug: z.string() })), revision }),
  },
  putPage: {
    ...saving,
    summary: 'Adds or replaces an extra page. Its former addresses lead to it.',
    path: '/api/staff/site/pages/{id}',
    input: writtenPage.extend({ revision }),
  },
  removePage: {
    summary: 'Removes an extra page, which hides the menu links to it',
    method: 'DELETE',
    path: '/api/staff/site/pages/{id}',
    access: 'author',
    input: z.object({ id: pageId }),
    output: emptyObject,
  },
  getNavigation: {
    summary: "The menu and the home page's order as students get them, but never from a cache",
    method: 'GET',
    path: '/api/staff/site/navigation',
    access: 'author',
    input: emptyObject,
    output: z.object({ menu, home: homeLayout.optional() }),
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
    summary: "Stores a book's cover, a photo or a banner",
    method: 'POST',
    path: '/api/staff/site/pictures',
    access: 'author',
    input: z.object({ jpeg: z.base64(), isBanner: z.boolean().optional().describe('It may be wider') }),
    output: z.object({ path: sitePicture }),
  },
});
