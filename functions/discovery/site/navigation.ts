import { unescape } from 'node:querystring';
import type { MenuLink } from '#shared/discovery/site/menu';
import { extraPagePath } from '#shared/discovery/site/page-paths';
import type { ReadOptions } from '../../platform/table';
import { layoutOf } from './home-sections';
import { findListedPage, type ListedPage } from './pages/store';
import { findContent } from './store';

const PAGE_LINK = /^\/pages\/([^/?#]+)\/?(.*)$/;

/** A link to an extra page, at the page's present address. Undefined while there is no such page. */
export function followPage(link: MenuLink, pages: ListedPage[]) {
  const [, segment, rest = ''] = PAGE_LINK.exec(link.to) ?? [];
  if (!segment) return link;
  const page = findListedPage(pages, unescape(segment));
  return page && { ...link, to: extraPagePath(page) + rest };
}

/** The operator's menu entries, and the order of the home page if it has ever been saved. */
export async function findNavigation(freshness?: ReadOptions) {
  const [menu, home] = await Promise.all([findContent('menu', freshness), findContent('home', freshness)]);
  const leadsToPages = menu.links.some(({ to }) => PAGE_LINK.test(to));
  const pages = leadsToPages ? (await findContent('pages', freshness)).pages : [];
  return {
    menu: { ...menu, links: menu.links.flatMap((link) => followPage(link, pages) ?? []) },
    home: home.revision > 0 ? layoutOf(home.sections) : undefined,
  };
}
