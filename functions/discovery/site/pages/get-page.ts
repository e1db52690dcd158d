import { siteApi } from '#shared/discovery/site/api';
import { extraPagePath } from '#shared/discovery/site/page-paths';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { findContent } from '../store';
import { findListedPage, findPageText } from './store';

const OPENING_WORDS = 25;

/** For a page whose author has written no description. */
async function openingOf(html: string) {
  const { decodeHTML } = await import('entities/decode');
  const paragraph = /<p>(.*?)<\/p>/s.exec(html)?.[1] ?? '';
  const words = decodeHTML(paragraph.replace(/<[^>]*>/g, '')).split(/\s+/);
  return words.slice(0, OPENING_WORDS).join(' ') + (words.length > OPENING_WORDS ? '…' : '');
}

export const getPage = handle(siteApi.getPage, async ({ input }) => {
  const listed = findListedPage((await findContent('pages')).pages, input.slug);
  const page = listed && (await findPageText(listed.id));
  if (!listed || !page) throw new NotFound('That page');
  const { renderProse } = await import('#shared/text/prose');
  const html = renderProse(page.text, 2);
  const description = page.description ?? ((await openingOf(html)) || page.title);
  return { title: page.title, path: extraPagePath(listed), description, html };
});
