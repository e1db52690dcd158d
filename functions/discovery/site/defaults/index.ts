import type { SiteContent } from '#shared/discovery/site/api';
import { DEFAULT_HOME } from '#shared/discovery/site/home-layout';
import { DEFAULT_ROLES } from './careers';
import { DEFAULT_FAQ } from './faq';
import { PRIVACY } from './privacy';
import { REFUNDS } from './refunds';
import { TERMS } from './terms';

/** The date shown on a legal page that the operator has not edited. Update it when these texts change. */
export const DEFAULTS_WRITTEN_AT = Date.parse('2026-12-25T00:00:00+05:30');

const legal = (sections: [string, ...string[]][]) => ({
  sections: sections.map(([heading, ...paragraphs]) => ({ heading, text: paragraphs.join('\n') })),
});

export const DEFAULT_CONTENT: SiteContent = {
  about: {
    mission:
      'A good teacher should not depend on where you live. We are building a global classroom, with lectures, notes and practice for engineering, school and competitive exams, that works on the phone you already have.',
  },
  books: { books: [] },
  careers: { roles: DEFAULT_ROLES },
  faq: { entries: DEFAULT_FAQ },
  home: { sections: DEFAULT_HOME },
  menu: { links: [] },
  pages: { pages: [] },
  search: { synonyms: [] },
  status: { salesPaused: false },
  terms: legal(TERMS),
  privacy: legal(PRIVACY),
  refunds: legal(REFUNDS),
};
