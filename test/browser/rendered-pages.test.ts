import { expect, it } from 'vitest';
import { DEMO_SUBSCRIBER } from '#infra/local/demo/people';
import {
  appStarted,
  button,
  DESKTOP,
  heading,
  hold,
  link,
  pathOf,
  PHONE,
  see,
  withBrowser,
} from '#test/browser';
import { academy } from '#test/cli';
import { COURSE, FIRST_LECTURE, PAID_LECTURE, PAYWALLED, withDemoCloud } from '#test/demo';
import { storeLogin } from '#test/steps';
import { importTest, windowFrom } from '#test/tests';

const cloud = withDemoCloud();
const openTab = withBrowser();

const APP_CODE = /\/assets\/(?!early).*\.js$/;

const EARLY = { waitUntil: 'commit' };

/** One address of each shape: the numbers and slugs of a course's pages do not count. */
async function kindsOfPage() {
  const sitemap = await (await fetch(`${cloud.url}/sitemap.xml`)).text();
  const paths = Array.from(sitemap.matchAll(/<loc>http:\/\/[^/]+(.*?)<\/loc>/g), ([, path]) => path);
  const shapeOf = (path) => path.replace(/^\/\w+(?=\/\d)|\/\d[^/]*|(?<=^\/faculty\/).*/g, '*');
  return [...new Map(paths.map((path) => [shapeOf(path), path])).values()];
}

it.each([
  [PHONE, 'light', 'Asia/Kolkata'],
  [DESKTOP, 'dark', 'America/New_York'],
])(
  'hydrates every kind of page in place and unmoved: %i px, %s, %s',
  async (width, colorScheme, timezoneId) => {
    const { courseId } = await importTest(cloud, windowFrom(cloud));
    const series = (await cloud.visitor.get(`/api/public/courses/${courseId}`)).body;
    const page = await openTab(cloud.url, { width, colorScheme, timezoneId, allow: PAYWALLED });
    await page.addInitScript(() => {
      window.shifted = 0;
      new PerformanceObserver((list) => {
        for (const { value } of list.getEntries()) window.shifted += value;
      }).observe({ type: 'layout-shift' });
      addEventListener(
        'DOMContentLoaded',
        () => (window.rendered = [...document.querySelectorAll('h1, h2')]),
      );
    });

    for (const path of new Set([...(await kindsOfPage()), series.path, PAID_LECTURE])) {
      await page.goto(path);
      const found = await page.evaluate(async () => {
        await new Promise((resolve) => requestIdleCallback(resolve));
        return {
          isKept: window.rendered.length > 0 && window.rendered.every(({ isConnected }) => isConnected),
          canonicals: document.querySelectorAll('link[rel=canonical]').length,
          shifted: window.shifted,
        };
      });
      expect(found, path).toMatchObject({ isKept: true, canonicals: 1 });
      expect(found.shifted, path).toBeLessThanOrEqual(0.05);
    }
  },
);

it("draws the top of a phone's paywall in its place before the rest of its HTML has arrived", async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: PAYWALLED });
  await page.goto(PAID_LECTURE);
  const title = heading(page, 'Get Fuel to access this lecture');
  const { y } = await title.boundingBox();
  await title.evaluate((element) => {
    while (element.nextSibling) element.nextSibling.remove();
  });

  expect((await title.boundingBox()).y).toBe(y);
});

it('can be read and followed without scripts', async () => {
  const page = await openTab(cloud.url, { width: PHONE, javaScriptEnabled: false });
  await page.goto('/', EARLY);
  await page.locator(`main a[href="${COURSE}"]`).first().click();
  await see(heading(page, 'Digital Electronics'));
  await link(page, 'Start learning').click();

  await see(heading(page, 'Binary Numbers'));
  expect(pathOf(page)).toBe(FIRST_LECTURE);
});

it.each([
  [PHONE, 'Menu', (page) => page.getByRole('dialog')],
  [DESKTOP, 'Courses', (page) => page.locator('#courses-popup').getByRole('link').first()],
  [PHONE, 'Share', (page) => page.getByRole('dialog')],
])('repeats, once, a tap made while the app loads: %i px, %s', async (width, name, result) => {
  const page = await openTab(cloud.url, { width });
  const release = await hold(page, APP_CODE);
  await page.goto(COURSE, EARLY);
  await button(page, name).dblclick();
  release();

  await see(result(page));
  await page.keyboard.press('Escape');
  await expect.poll(() => result(page).isVisible()).toBe(false);
});

it("never shows a student the visitor's page or the other theme", async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  await storeLogin(page, await cloud.newUser({ email: DEMO_SUBSCRIBER }));
  await page.evaluate(() => localStorage.setItem('dark-theme', 'true'));
  const release = await hold(page, APP_CODE);
  const shownText = () => page.evaluate(() => document.body.innerText.replace(/\s+/g, ' ').trim());

  await page.goto('/', EARLY);
  await see(page.locator('header [data-same-for-all]'));
  expect(await shownText()).toBe('Isotope Academy');
  await page.goto(PAID_LECTURE, EARLY);
  await see(heading(page, /Karnaugh/));
  expect(await shownText()).not.toMatch(/Login|Fuel/);
  expect(await page.evaluate(() => getComputedStyle(document.body).backgroundColor)).toBe('rgb(31, 31, 31)');

  release();
  await appStarted(page);
  await see(page.locator('video'));
  expect(await page.locator('link[rel=canonical]').count()).toBe(1);
});

it('is accepted by the doctor, though the CDN keeps it for a while', async () => {
  const { stdout } = await academy(['doctor', '--data', cloud.dataFolder]);
  expect(stdout).toMatch(/^ok +The site serves the app$/m);
});
