// Runs before a page is first painted. The CDN gives everyone the same HTML, so this applies
// what only the browser knows, and then loads the app.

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

let isLoading = false;

function loadApp() {
  if (isLoading) return;
  isLoading = true;
  const add = (tag: string, fields: object) =>
    document.head.append(Object.assign(document.createElement(tag), fields, { crossOrigin: '' }));
  for (const href of imports) add('link', { rel: 'modulepreload', href });
  add('script', { type: 'module', src: entry });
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
  window.takeEarlyTap = () => {
    removeEventListener('click', hold, true);
    delete window.takeEarlyTap;
    return tapped;
  };
}

// A page that the server has not rendered loads the app by itself.
if (entry && readStored('login')) {
  root.dataset.signedIn = '';
  loadApp();
} else if (entry) {
  holdTaps();
  addEventListener('DOMContentLoaded', () => void loadAppAfterFirstScreen());
}
