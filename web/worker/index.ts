import { ExpirationPlugin } from 'workbox-expiration';
import { enable as preloadNavigations } from 'workbox-navigation-preload';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { CacheFirst, NetworkFirst, NetworkOnly } from 'workbox-strategies';
import { PICTURES_CACHE, type Release } from '#shared/learning/offline/rules';
import { openPush, showPush } from './push';
import { dropOtherReleases, FILES_CACHE, install, cacheFiles, cachePlayer, PAGE } from './release-files';

// The service worker caches the app itself, and never an API response or a paid file.

declare const self: ServiceWorkerGlobalScope;
declare const RELEASE: Release;

const networkTimeoutSeconds = 5;
const matchOptions = { ignoreVary: true };

const NOT_THE_APP = /^\/(api|local|media|poster|avatar|figure)\b|^\/verify-certificate\/.|^\/[^/?]+\.\w+$/;

const pages = new NetworkOnly({
  networkTimeoutSeconds,
  plugins: [{ handlerDidError: () => caches.match(PAGE, matchOptions) }],
});

const config = new NetworkFirst({
  cacheName: 'config',
  networkTimeoutSeconds,
  matchOptions,
  // The app sets its clock by the date header, which must not be an old one.
  plugins: [{ cacheWillUpdate: async ({ response }) => (response.ok ? new Response(response.body) : null) }],
});

const pictures = new CacheFirst({
  cacheName: PICTURES_CACHE,
  matchOptions,
  plugins: [new ExpirationPlugin({ maxEntries: 300, purgeOnQuotaError: true })],
});

preloadNavigations();
registerRoute(new NavigationRoute(pages, { denylist: [NOT_THE_APP] }));
// Navigation preload is on, so a navigation left to the browser would be requested twice.
registerRoute(new NavigationRoute(new NetworkOnly()));
registerRoute('/config.json', config);
registerRoute(({ sameOrigin, url }) => sameOrigin && /^\/(poster|figure)\//.test(url.pathname), pictures);
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/assets/'),
  new CacheFirst({ cacheName: FILES_CACHE, matchOptions }),
);

// Activating at once is safe: no page is reloaded, and the site still serves the files of old releases.
self.addEventListener('install', (event) => event.waitUntil(install(RELEASE).then(() => self.skipWaiting())));

async function takeOver() {
  await dropOtherReleases(RELEASE);
  await self.clients.claim();
  for (const client of await self.clients.matchAll()) client.postMessage({ entry: RELEASE.entry });
}

self.addEventListener('activate', (event) => event.waitUntil(takeOver()));

self.addEventListener('push', showPush);
self.addEventListener('notificationclick', openPush);

// A page reports the app files that it has loaded, or asks for the player's. Workbox handles the message that reports its pictures.
self.addEventListener('message', (event) => {
  const { files, player } = event.data as { files?: string[]; player?: true };
  const answer = (isCached: boolean) => event.ports[0]?.postMessage(isCached);
  if (player)
    event.waitUntil(
      cachePlayer(RELEASE).then(
        () => answer(true),
        () => answer(false),
      ),
    );
  if (files) event.waitUntil(cacheFiles(files, RELEASE));
});
