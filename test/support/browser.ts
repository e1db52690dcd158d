import { mkdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchChromium } from './chromium';

export const PHONE = 360;
export const DESKTOP = 1280;
export const WIDTHS = [PHONE, DESKTOP];

/**
 * One Chromium for the file, and a function that opens a new visitor's tab in it. A test fails if its page
 * logs an error or asks for another host, unless that matches `allow`.
 */
export function withBrowser() {
  let browser;
  beforeAll(async () => {
    browser = await launchChromium();
  });
  afterAll(() => browser.close());

  return async function openTab(baseURL, { width = DESKTOP, allow = /$^/, ...options } = {}) {
    const onPhone = width < 600;
    const viewport = { width, height: onPhone ? 740 : 800 };
    const context = await browser.newContext({
      baseURL,
      viewport,
      isMobile: onPhone,
      hasTouch: onPhone,
      // It would answer requests before `page.route` could.
      serviceWorkers: 'block',
      ...options,
    });
    context.setDefaultTimeout(20_000);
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
    return context.newPage();
  };
}

/** Waits for it to be on screen. */
export const see = (locator) => locator.first().waitFor();

export const button = (scope, name) => scope.getByRole('button', { name, exact: true });

export const link = (scope, name) => scope.getByRole('link', { name }).first();

export const heading = (scope, name) => scope.getByRole('heading', { name }).first();

export const pathOf = (page) => new URL(page.url()).pathname;

/** Keeps the matching requests waiting, until the function that it gives is called. */
export async function hold(page, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, (route) => released.then(() => route.continue()));
  return release;
}

const require = createRequire(import.meta.url);

/** Minified, because it is sent to every page that is checked. */
const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

/** The themes differ only in colour, so every other rule needs to run in just one of them. */
const RULES = { dark: { runOnly: ['color-contrast', 'link-in-text-block'] }, light: {} };

/** A notice's time can run out during a check, which would then measure its contrast half faded. */
const NOTICES_AT_REST = `.mantine-Notifications-notification {
  opacity: 1 !important; transform: none !important; max-height: none !important;
}`;

async function findFaults(page, theme) {
  await page.evaluate(() =>
    Promise.allSettled(
      document
        .getAnimations()
        .filter((animation) => animation instanceof CSSTransition)
        .map(({ finished }) => finished),
    ),
  );
  const violations = await page.evaluate(
    (rules) =>
      window.axe
        .run({ iframes: false, resultTypes: ['violations'], ...rules })
        .then(({ violations: found }) => found),
    RULES[theme],
  );
  const serious = violations.filter(({ impact }) => ['serious', 'critical'].includes(impact));
  const overflow =
    (await page.evaluate(() => document.documentElement.scrollWidth)) - page.viewportSize().width;
  return [
    ...serious.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    ...(overflow > 0 ? [`The page scrolls ${overflow} px sideways`] : []),
  ];
}

/** Flips the theme as another tab would, which leaves whatever is open on the page as it is. */
async function setTheme(page, theme) {
  await page.evaluate(
    (newValue) => {
      dispatchEvent(new StorageEvent('storage', { key: 'dark-theme', newValue, storageArea: localStorage }));
    },
    String(theme === 'dark'),
  );
  await page.locator(`html[data-mantine-color-scheme=${theme}]`).waitFor({ state: 'attached' });
}

/**
 * Holds the screen, in both themes, to no serious axe finding and no sideways scroll. With SCREENSHOTS set
 * to a folder, it also leaves its pictures there.
 */
export async function checkScreen(page, name) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  const atRest = await page.addStyleTag({ content: NOTICES_AT_REST });
  for (const theme of ['dark', 'light']) {
    await setTheme(page, theme);
    const faults = await findFaults(page, theme);
    if (process.env.SCREENSHOTS) {
      mkdirSync(process.env.SCREENSHOTS, { recursive: true });
      await page.screenshot({
        path: join(process.env.SCREENSHOTS, `${name}-${page.viewportSize().width}-${theme}.png`),
      });
    }
    expect(faults, `${name}, ${theme}`).toEqual([]);
  }
  await atRest.evaluate((style) => style.remove());
}
