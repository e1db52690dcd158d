import type { SiteContent } from '#shared/discovery/site/api';
import { DEFAULT_HOME } from '#shared/discovery/site/home-layout';
import { msg } from '#shared/text/messages';
import { findOffering } from '../offering';
import { DEFAULT_ROLES } from './careers';
import { defaultFaq } from './faq';
import { privacy } from './privacy';
import { refunds } from './refunds';
import { terms } from './terms';
import type { Sections } from './wording';

/** The date shown on a legal page that the operator has not edited. Update it when these texts change. */
export const DEFAULTS_WRITTEN_AT = Date.parse('2026-12-25T00:00:00+05:30');

const legal = (sections: Sections) => ({
  sections: sections.map(([heading, ...paragraphs]) => ({ heading, text: paragraphs.join('\n') })),
});

type Default<Content> = Content | (() => Promise<Content>);

/** A text that speaks of what is on sale is worded when it is read. */
export const DEFAULT_CONTENT: { [Name in keyof SiteContent]: Default<SiteContent[Name]> } = {
  about: {
    mission: msg(
      'A good teacher should not depend on where you live. We are building a global classroom, with lectures, notes and practice for engineering, school and competitive exams, that works on the phone you already have.',
    ),
  },
  books: { books: [] },
  careers: { roles: DEFAULT_ROLES },
  faq: async () => ({ entries: defaultFaq(await findOffering()) }),
  home: { sections: DEFAULT_HOME },
  menu: { links: [] },
  pages: { pages: [] },
  search: { synonyms: [] },
  status: { salesPaused: false },
  terms: async () => legal(terms(await findOffering())),
  privacy: async () => legal(privacy(await findOffering())),
  refunds: async () => legal(refunds(await findOffering())),
};
