import { beforeAll, expect, onTestFinished, vi } from 'vitest';
import { FEWER_PROCESSES, launchChromium, LESS_COMPILING } from './chromium';

export const PHONE = 360;
export const DESKTOP = 1280;
export const WIDTHS = [PHONE, DESKTOP];

const isPhone = (width) => width < 600;

export const viewportOf = (width) => ({ width, height: isPhone(width) ? 740 : 800 });

const TIMEOUT_MS = 20_000;

const hasAppStarted = () => !window.takeEarlyTap && !('signedIn' in document.documentElement.dataset);

/**
 * Waits until the app has taken over a page that the server rendered. `waitForFunction` would send the page a second
 * copy of Playwright's script, and have it draw every frame.
 */
export const appStarted = (page) =>
  vi.waitFor(
    async () => expect(await page.evaluate(hasAppStarted), 'the app has started').toBe(true),
    TIMEOUT_MS,
  );

/** A rendered page has loaded before its app has. A test that is about that interval passes `waitUntil`. */
function waitForAppOnLoad(page) {
  for (const method of ['goto', 'reload']) {
    const load = page[method].bind(page);
    page[method] = async (...given) => {
      const reply = await load(...given);
      if (!given.at(-1)?.waitUntil) await appStarted(page);
      return reply;
    };
  }
}

/** Shared by a worker's files. It ends with the worker, when its pipe closes. */
let browser;

/**
 * Chromium for the file, and a function that opens a new visitor's tab in it. A test fails if its page
 * logs an error or asks for another host, unless that matches `allow`. With `plainShell`, pages arrive as when the
 * server cannot render them, and so fetch all their data.
 */
export function withBrowser() {
  beforeAll(async () => {
    if (!browser?.isConnected()) browser = await launchChromium([...FEWER_PROCESSES, LESS_COMPILING]);
  });

  return async function openTab(
    baseURL,
    { width = DESKTOP, allow = /$^/, plainShell = false, ...options } = {},
  ) {
    const onPhone = isPhone(width);
    const context = await browser.newContext({
      baseURL,
      viewport: viewportOf(width),
      isMobile: onPhone,
      hasTouch: onPhone,
      // It would answer requests before `page.route` could.
      serviceWorkers: 'block',
      // Animations are drawn in software here. The journey runs with them.
      reducedMotion: 'reduce',
      ...options,
    });
    context.setDefaultTimeout(TIMEOUT_MS);
    const errors = [];
    context.on('weberror', (error) => errors.push(error.error().message));
    context.on(
      'console',
      (entry) => entry.type() === 'error' && errors.push(`${entry.text()} ${entry.location().url}`),
    );
    onTestFinished(async () => {
      await context.close();
      expect(errors.filter((error) => !allow.test(error))).toEqual([]);
    });
    if (plainShell)
      await context.route(
        ({ origin, pathname }) =>
          origin === baseURL && !/^\/(api|local|assets|media|poster)\//.test(pathname),
        (route) =>
          route.request().isNavigationRequest()
            ? route.continue({ url: `${baseURL}/index.html` })
            : route.fallback(),
      );
    context.on('page', waitForAppOnLoad);
    return context.newPage();
  };
}

/** Waits for it to be on screen. */
export const see = (locator) => locator.first().waitFor();

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const link = (scope, name) => scope.getByRole('link', { name }).first();

export const heading = (scope, name) => scope.getByRole('heading', { name }).first();

/** Leaves the app for a page of the same origin, so that it does nothing behind the test's next step. */
export const leaveApp = (page) => page.goto('/robots.txt');

export const pathOf = (page) => new URL(page.url()).pathname;

/** Keeps the matching requests waiting, until the function that it gives is called. */
export async function hold(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}
