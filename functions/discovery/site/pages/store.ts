import type { SiteContent } from '#shared/discovery/site/api';
import { extraPagePath } from '#shared/discovery/site/page-paths';
import type { WrittenPage } from '#shared/discovery/site/pages';
import { CONSISTENT, getItem, getItems, put, remove } from '../../../platform/table';
import { findContent } from '../store';

export type ListedPage = SiteContent['pages']['pages'][number];

type PageText = Omit<WrittenPage, 'slug'>;

const keyOf = (id: string) => ({ pk: 'SITE#pages', sk: `PAGE#${id}` });

export function findListedPage(pages: ListedPage[], asked: string) {
  const wanted = asked.normalize('NFKC').toLowerCase();
  return pages.find(({ slug, formerSlugs }) => slug === wanted || formerSlugs.includes(wanted));
}

export const findPageText = (id: string) => getItem<PageText>(keyOf(id), CONSISTENT);

export const findPageTexts = (ids: string[]) => getItems<PageText>(ids.map(keyOf), CONSISTENT);

export const putPageText = (page: PageText) => put({ ...page, ...keyOf(page.id), type: 'extraPage' });

export const removePageText = (id: string) => remove(keyOf(id));

export const listExtraPagePaths = async () => (await findContent('pages')).pages.map(extraPagePath);
