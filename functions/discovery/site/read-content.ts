import { siteApi } from '#shared/discovery/site/api';
import { handle } from '../../platform/http/handle';
import { renderAddedSections } from './home-sections';
import { getPage } from './pages/get-page';
import { findContent } from './store';

export const readContent = [
  getPage,
  handle(siteApi.getHome, async () => ({
    sections: await renderAddedSections((await findContent('home')).sections),
  })),
  handle(siteApi.getFaq, async ({ input }) => ({
    entries: (await findContent('faq')).entries.filter(({ topic }) => !input.topic || topic === input.topic),
  })),
  handle(siteApi.getBooks, () => findContent('books')),
  handle(siteApi.getAbout, () => findContent('about')),
  handle(siteApi.getCareers, () => findContent('careers')),
  handle(siteApi.getLegalPage, ({ input }) => findContent(input.page)),
  handle(siteApi.getStatus, () => findContent('status')),
];
