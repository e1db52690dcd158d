// Runs before a page is first painted. The CDN gives everyone the same HTML, so this applies
// what only the browser knows, and then loads the app.

import { LANGUAGE_PARAMETER } from '#shared/text/languages';
import { POSTER_WIDTHS, posterSrcSet } from './ui/poster-sizes';

declare const STUDENT_HOME_CALLS: Record<string, string>;

/** The longest that the app's download waits for the first screen's pictures. */
const PICTURE_WAIT_MS = 2000;

const root = document.documentElement;
const [entry = '', ...imports] = document.currentScript?.dataset.scripts?.split(' ') ?? [];

function readStored(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? 'null');
  } catch {
    // The browser refuses storage.
    return null;
  }
}

const isDark = readStored('dark-theme') ?? matchMedia('(prefers-color-scheme: dark)').matches;
root.dataset.mantineColorScheme = isDark ? 'dark' : 'light';

const add = (tag: string, fields: object) =>
  document.head.append(Object.assign(document.createElement(tag), fields));

let isLoading = false;

function loadApp() {
  if (isLoading) return;
  isLoading = true;
  for (const href of imports) add('link', { rel: 'modulepreload', href, crossOrigin: '' });
  add('script', { type: 'module', src: entry, crossOrigin: '' });
}

/** On a slow link the app's code would take most of the bandwidth from what the visitor is waiting to see. */
async function loadAppAfterFirstScreen() {
  setTimeout(loadApp, PICTURE_WAIT_MS);
  await new Promise(requestAnimationFrame);
  const onScreen = [...document.images].filter((image) => {
    const { top, left, width } = image.getBoundingClientRect();
    return width > 0 && top < innerHeight && left < innerWidth;
  });
  await Promise.allSettled(onScreen.map((image) => image.decode()));
  loadApp();
}

/** The server can render the page in another language sooner than the app can start. */
function openInLanguage({ target }: Event) {
  const { name, value } = target as HTMLSelectElement;
  if (name !== LANGUAGE_PARAMETER) return;
  const url = new URL(location.href);
  url.searchParams.set(name, value);
  location.replace(url);
}

/** Links work without the app. A tap on a button is held back, and the app repeats it when it is ready. */
function holdTaps() {
  let tapped: HTMLElement | undefined;
  function hold(event: Event) {
    const button = (event.target as Element).closest('button');
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    tapped = button;
    loadApp();
  }
  addEventListener('click', hold, true);
  addEventListener('change', openInLanguage);
  window.takeEarlyTap = () => {
    removeEventListener('click', hold, true);
    removeEventListener('change', openInLanguage);
    delete window.takeEarlyTap;
    return tapped;
  };
}

/** The first screen of a student's home page is their own, so it is fetched while the app downloads. */
function prefetchStudentHome(token: string) {
  async function prefetch(url: string) {
    const reply = await fetch(url, { headers: { authorization: `Bearer ${token}` } });
    if (!reply.ok) return undefined;
    const strip = (await reply.json()) as Partial<Record<'lectures' | 'items', { poster?: string }[]>>;
    for (const { poster: href } of (strip.lectures ?? strip.items ?? []).slice(0, 2))
      if (href)
        add('link', {
          rel: 'preload',
          as: 'image',
          href,
          imageSrcset: posterSrcSet(href) ?? '',
          imageSizes: POSTER_WIDTHS.card,
        });
    return strip;
  }
  window.earlyQueries = Object.entries(STUDENT_HOME_CALLS).map(([key, url]) => ({
    key,
    token,
    reply: prefetch(url).catch(() => undefined),
  }));
}

const login = readStored('login') as { accessToken: string } | null;

// A page that the server has not rendered loads the app by itself.
if (entry && login) {
  root.dataset.signedIn = '';
  if (location.pathname === '/') prefetchStudentHome(login.accessToken);
  loadApp();
} else if (entry) {
  holdTaps();
  addEventListener('DOMContentLoaded', () => void loadAppAfterFirstScreen());
}
