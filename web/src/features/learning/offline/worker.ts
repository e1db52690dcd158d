import { HOUR, MINUTE } from '#shared/time';
import { offlineError } from '@/lib/api-error';
import { withTimeout } from '@/lib/timeout';

const hasWorker = () => !import.meta.env.DEV && 'serviceWorker' in navigator;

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

/** Has the worker cache the lecture page and the player, now and for each later release. */
export async function cachePlayer() {
  // Where workers are blocked, a download plays only in an app that was opened with a connection.
  if (!hasWorker() || !(await navigator.serviceWorker.getRegistration())) return;
  const { active } = await withTimeout(navigator.serviceWorker.ready, MINUTE);
  const { port1, port2 } = new MessageChannel();
  const answer = new Promise<MessageEvent<boolean>>((resolve) => port1.addEventListener('message', resolve));
  port1.start();
  active?.postMessage({ player: true }, [port2]);
  if (!(await withTimeout(answer, MINUTE)).data) throw offlineError();
}

/** Starts the service worker, and calls `onOutdated` when it has a later release than this page. */
export function startWorker(onOutdated: () => void) {
  if (!hasWorker()) return undefined;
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
