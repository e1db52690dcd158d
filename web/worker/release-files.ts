import type { Release } from '#shared/learning/offline/rules';

export const FILES_CACHE = 'files';
export const PAGE = '/index.html';

/** `/assets/revise-page-B7x_k-2a.js` is `/assets/revise-page.js` in every release. */
const withoutHash = (path: string) => path.replace(/-[\w-]{8}(?=\.\w+$)|(?<=pdfjs)-[\d.]+(?=\/)/, '');

function withDependencies(paths: string[], { needs }: Release) {
  const all = new Set(paths.filter((path) => path in needs));
  for (const path of all) for (const needed of needs[path] ?? []) all.add(needed);
  return [...all];
}

const pathsIn = async (cache: Cache) => (await cache.keys()).map(({ url }) => new URL(url).pathname);

export async function cacheFiles(paths: string[], release: Release) {
  const cache = await caches.open(FILES_CACHE);
  const held = new Set(await pathsIn(cache));
  await cache.addAll(withDependencies(paths, release).filter((path) => !held.has(path)));
}

/** An empty cache, whose existence tells later releases that this device has downloaded a lecture. */
const WANTS_PLAYER = 'wants-player';

export async function cachePlayer(release: Release) {
  await caches.open(WANTS_PLAYER);
  await cacheFiles(release.player, release);
}

/** Precaches the essentials, and this release's version of every cached file, so no offline page is lost. */
export async function install(release: Release) {
  const cache = await caches.open(FILES_CACHE);
  const used = new Set((await pathsIn(cache)).map(withoutHash));
  const successors = Object.keys(release.needs).filter((path) => used.has(withoutHash(path)));
  const player = (await caches.has(WANTS_PLAYER)) ? release.player : [];
  await cacheFiles([...release.essentials, ...player, ...successors], release);

  const page = await fetch(PAGE);
  if (!(await page.clone().text()).includes(release.entry))
    throw new Error('Another release is being deployed.');
  await cache.put(PAGE, page);
}

export async function dropOtherReleases({ needs }: Release) {
  const cache = await caches.open(FILES_CACHE);
  const stale = (await pathsIn(cache)).filter((path) => path !== PAGE && !(path in needs));
  await Promise.all(stale.map((path) => cache.delete(path)));
}
