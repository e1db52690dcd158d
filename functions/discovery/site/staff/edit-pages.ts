import { slugify } from '#shared/content/catalog/paths';
import { MAX_EXTRA_PAGES } from '#shared/discovery/site/pages';
import { siteStaffApi } from '#shared/discovery/site/staff-api';
import { audit } from '../../../platform/audit';
import { InvalidInput } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { CONSISTENT, transact } from '../../../platform/table';
import { followPage } from '../navigation';
import { findPageTexts, type ListedPage, putPageText, removePageText } from '../pages/store';
import { findContent, putContent } from '../store';

const MAX_FORMER_SLUGS = 20;

/** A slug leads to one page, so a page that takes another's former slug ends that redirect. */
function withPageAt(pages: ListedPage[], id: string, slug: string) {
  const isNew = !pages.some((page) => page.id === id);
  return [...pages, ...(isNew ? [{ id, slug, formerSlugs: [] }] : [])].map((page) => {
    const former = page.id === id ? [page.slug, ...page.formerSlugs] : page.formerSlugs;
    return {
      id: page.id,
      slug: page.id === id ? slug : page.slug,
      formerSlugs: former.filter((each) => each !== slug).slice(0, MAX_FORMER_SLUGS),
    };
  });
}

/** A link must not rely on a former slug, which another page may take. */
async function updateMenuLinks(pages: ListedPage[]) {
  const { revision, updatedAt: _updatedAt, ...menu } = await findContent('menu', CONSISTENT);
  const links = menu.links.map((link) => followPage(link, pages) ?? link);
  const isSame = links.every(({ to }, at) => to === menu.links[at]?.to);
  return isSame ? [] : [putContent('menu', { ...menu, links }, revision)];
}

const listPages = handle(siteStaffApi.listPages, async () => {
  const { pages, revision } = await findContent('pages', CONSISTENT);
  const texts = await findPageTexts(pages.map(({ id }) => id));
  return { pages: pages.flatMap(({ slug }, at) => (texts[at] ? { ...texts[at], slug } : [])), revision };
});

const putPage = handle(siteStaffApi.putPage, async ({ user, input: { revision, slug: typed, ...page } }) => {
  const slug = slugify(typed?.replace(/^.*\/pages\/|^pages\//, '') || page.title);
  const before = await findContent('pages', CONSISTENT);
  if (before.pages.some((other) => other.slug === slug && other.id !== page.id))
    throw new InvalidInput(`slug: Another page is at /pages/${slug}`);
  const pages = withPageAt(before.pages, page.id, slug);
  if (pages.length > MAX_EXTRA_PAGES)
    throw new InvalidInput(`There can be ${MAX_EXTRA_PAGES} pages at most. Remove one first.`);
  await transact([
    putContent('pages', { pages }, revision),
    putPageText(page),
    ...(await updateMenuLinks(pages)),
    audit({ actor: user.id, action: 'site.savePage', subject: `/pages/${slug}` }),
  ]);
  return { revision: revision + 1 };
});

const removePage = handle(siteStaffApi.removePage, async ({ user, input: { id } }) => {
  const { pages, revision } = await findContent('pages', CONSISTENT);
  const removed = pages.find((page) => page.id === id);
  if (!removed) return {};
  await transact([
    putContent('pages', { pages: pages.filter((page) => page !== removed) }, revision),
    removePageText(id),
    audit({ actor: user.id, action: 'site.removePage', subject: `/pages/${removed.slug}` }),
  ]);
  return {};
});

export const editPages = [listPages, putPage, removePage];
