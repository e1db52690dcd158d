import { HOUR } from '#shared/time';

/** A first visit loads before the service worker exists, so the worker is told which files to cache. */
function reportLoaded(worker: ServiceWorker) {
  const loaded = [
    ...performance.getEntriesByType('resource'),
    ...[...document.images].map(({ currentSrc }) => ({ name: currentSrc })),
  ];
  const paths = [...new Set(loaded.map(({ name }) => name.replace(location.origin, '')))];
  const pictures = paths.filter((path) => /^\/(poster|figure)\//.test(path));
  worker.postMessage({ files: paths.filter((path) => path.startsWith('/assets/')) });
  worker.postMessage({ type: 'CACHE_URLS', payload: { urlsToCache: [...pictures, '/config.json'] } });
}

/** Starts the service worker, and calls `onOutdated` when it has a later release than this page. */
export function startWorker(onOutdated: () => void) {
  if (import.meta.env.DEV || !('serviceWorker' in navigator)) return undefined;
  const { serviceWorker } = navigator;
  const stop = new AbortController();
  const { signal } = stop;

  function hearOfRelease({ data, source }: MessageEvent<{ entry: string }>) {
    if (document.querySelector(`script[src="${data.entry}"]`)) reportLoaded(source as ServiceWorker);
    else onOutdated();
  }
  serviceWorker.addEventListener('message', hearOfRelease, { signal });
  serviceWorker.startMessages();
  if (serviceWorker.controller) reportLoaded(serviceWorker.controller);

  // An installed app may stay open for weeks.
  const look = () =>
    serviceWorker
      .register('/sw.js')
      .then((registered) => registered.update())
      .catch(() => undefined);
  void look();
  const timer = setInterval(() => void look(), HOUR);
  return () => {
    stop.abort();
    clearInterval(timer);
  };
}
