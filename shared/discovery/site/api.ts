import * as z from 'zod';
import { courseId, emptyObject, time, requiredText } from '../../api/fields';
import { operations } from '../../api/operation';
import { link, sitePicture } from '../../api/staff-fields';
import { ITEM_KINDS } from '../../content/catalog/ids';
import { CAREER_ROLES } from '../careers/rules';
import { brand } from './brand';
import { features } from './feature-fields';
import { addedSections, type home, homeLayout } from './home';
import { menu } from './menu';
import { renderedPage } from './pages';
import { LEGAL_PAGES } from './rules';

const topic = z.enum(['fuel', 'coins']);

export const faq = z.object({
  entries: z
    .array(
      z.object({
        topic,
        question: requiredText(200),
        answer: requiredText(2000).describe('Markdown, without HTML or pictures'),
      }),
    )
    .max(100),
});

const book = z.lazy(() =>
  z.object({
    courseId,
    name: requiredText(150),
    author: requiredText(150),
    url: link.optional().describe('Where to get it'),
    cover: sitePicture.optional(),
    rating: z.number().min(0).max(5).optional(),
    ratingCount: z.int().min(1).optional(),
  }),
);

export const books = z.object({ books: z.array(book).max(300) });

const figure = z.int().positive().optional();

/** The About page counts the catalogue itself. These figures are from elsewhere, such as a YouTube channel. */
export const about = z.object({
  mission: requiredText(1000),
  views: figure,
  subscribers: figure,
  watchHours: figure,
});

const role = z
  .object({
    id: z.enum(CAREER_ROLES),
    enabled: z.boolean(),
    title: requiredText(60),
    description: requiredText(300),
    link: link.optional(),
  })
  .refine(({ id, enabled, link: to }) => id === 'teacher' || !enabled || to, {
    path: ['link'],
    error: 'An open role needs a link to apply at',
  });

export const careers = z.object({
  roles: z
    .array(role)
    .refine((roles) => new Set(roles.map(({ id }) => id)).size === roles.length, 'A role is listed twice'),
});

export const legal = z.object({
  sections: z
    .array(
      z.object({ heading: requiredText(100), text: requiredText(5000).describe('Each line is a paragraph') }),
    )
    .min(1)
    .max(30),
});

export const status = z.object({
  notice: requiredText(300).optional().describe('Shown on every page'),
  salesPaused: z.boolean(),
});

export const searchSettings = z.object({
  synonyms: z
    .array(requiredText(200))
    .max(500)
    .describe('Each has phrases that mean the same, with commas between'),
});

export const ofLegalPage = { page: z.enum(LEGAL_PAGES) };

export interface SiteContent extends Record<(typeof LEGAL_PAGES)[number], z.infer<typeof legal>> {
  faq: z.infer<typeof faq>;
  books: z.infer<typeof books>;
  about: z.infer<typeof about>;
  careers: z.infer<typeof careers>;
  status: z.infer<typeof status>;
  search: z.infer<typeof searchSettings>;
  home: z.infer<typeof home>;
  menu: z.infer<typeof menu>;
  /** The extra pages, whose texts are stored apart. */
  pages: { pages: { id: string; slug: string; formerSlugs: string[] }[] };
}

export type FaqEntry = SiteContent['faq']['entries'][number];
export type Book = z.infer<typeof book>;

const settings = z.object({ brand, features, menu, home: homeLayout.optional() });

export type SiteSettings = z.infer<typeof settings>;

const manifest = z.lazy(() =>
  z.object({
    id: z.string(),
    name: z.string(),
    description: z.string().optional(),
    scope: z.string(),
    start_url: z.string(),
    display: z.string(),
    theme_color: z.string(),
    background_color: z.string(),
    icons: z.array(z.object({ src: z.string(), sizes: z.string(), type: z.string(), purpose: z.string() })),
    shortcuts: z.array(z.object({ name: z.string(), url: z.string() })),
  }),
);

const reading = { method: 'GET', access: 'public', input: emptyObject } as const;

export const siteApi = operations({
  getSettings: {
    ...reading,
    summary: "The academy's brand, the optional parts that it shows, and its own menu entries",
    path: '/api/public/site/settings',
    output: settings,
  },
  getHome: {
    ...reading,
    summary: 'What is in the sections that the operator has added to the home page',
    path: '/api/public/site/home',
    output: addedSections,
  },
  getPage: {
    ...reading,
    summary: "One of the operator's extra pages, by its slug or a former one",
    path: '/api/public/site/pages/{slug}',
    input: z.object({ slug: z.string().min(1).max(200) }),
    output: renderedPage,
  },
  getManifest: {
    ...reading,
    summary: 'The web app manifest, with which a browser installs the academy',
    path: '/api/public/site/manifest',
    output: manifest,
  },
  getPaidContent: {
    ...reading,
    summary: 'The kinds of item that are free, and those that Fuel opens, in the published courses',
    path: '/api/public/site/paid-content',
    output: z.object({ free: z.array(z.enum(ITEM_KINDS)), withFuel: z.array(z.enum(ITEM_KINDS)) }),
  },
  getFaq: {
    ...reading,
    summary: 'Frequently asked questions',
    path: '/api/public/faq',
    input: z.object({ topic: topic.optional() }),
    output: faq,
  },
  getBooks: { ...reading, summary: 'Recommended books', path: '/api/public/site/books', output: books },
  getAbout: {
    ...reading,
    summary: 'What the About page says',
    path: '/api/public/site/about',
    output: about,
  },
  getCareers: {
    ...reading,
    summary: 'The roles on the Careers page, in order',
    path: '/api/public/site/careers',
    output: careers,
  },
  getLegalPage: {
    ...reading,
    summary: 'The terms, the privacy policy or the refund policy',
    path: '/api/public/site/legal/{page}',
    input: z.object(ofLegalPage),
    output: legal.extend({ updatedAt: time }),
  },
  getStatus: {
    ...reading,
    summary: 'The site-wide notice, and whether sales are paused',
    path: '/api/public/site/status',
    output: status,
  },
});
