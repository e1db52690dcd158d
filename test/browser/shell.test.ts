import { gzipSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { button, heading, hold, link, pathOf, PHONE, see, WIDTHS, withBrowser } from '#test/browser';
import { COURSE, FIRST_LECTURE, withDemoCloud } from '#test/demo';
import { checkScreen, checkScreenAtBothWidths } from '#test/screens';
import { logIn, registered } from '#test/steps';

const cloud = withDemoCloud({ config: { links: { youtube: 'https://www.youtube.com/@example' } } });
const openTab = withBrowser();

describe.each(WIDTHS)('at %i px', (width) => {
  it('shows a visitor the streams and the latest lectures, within the first-load budget', async () => {
    const page = await openTab(cloud.url, { width });
    const loaded = [];
    const collect = (reply) => /\.(m?js|css)$/.test(reply.url()) && loaded.push(reply.body());
    page.on('response', collect);
    await page.goto('/', { waitUntil: 'networkidle' });
    // A body that is asked for later is never awaited, and fails when the tab closes.
    page.off('response', collect);

    const bytes = (await Promise.all(loaded)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(200_000);
    await expect
      .poll(() => page.getByRole('heading', { level: 2 }).allTextContents())
      .toEqual(
        expect.arrayContaining([
          'Latest lectures',
          'Computer Science',
          'Programming Languages',
          'Electrical',
          'Others',
        ]),
      );
    expect(await link(page, 'YouTube').getAttribute('href')).toBe('https://www.youtube.com/@example');
    await checkScreen(page, 'home');
  });

  it('scrolls to the stream that the footer names', async () => {
    const page = await openTab(cloud.url, { width });
    await page.goto(COURSE);
    await link(page.getByRole('contentinfo'), 'Electrical').click();
    await expect.poll(async () => (await heading(page, /^Electrical$/).boundingBox()).y).toBeLessThan(400);
    expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);
    await checkScreen(page, 'home-streams');
    if (width !== PHONE) return;
    await page.clock.install();
    await page.evaluate(() => scrollTo(0, 0));
    await button(page, 'Menu').click();
    await button(page, 'Close').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.clock.runFor(1000);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

it.each([
  '/nothing',
  '/not/a-course',
  '/ec/77-unknown',
  `${COURSE}/01-number-systems/99-gone`,
  '/notes?id=x',
])('has no page at %s', async (path) => {
  const page = await openTab(cloud.url, { width: PHONE, allow: /404/ });
  await page.goto(path);
  await see(page.getByText("Sorry, the page you're trying to access is not available."));
  await checkScreenAtBothWidths(page, 'not-found');
  await link(page, 'Take me home').click();
  expect(pathOf(page)).toBe('/');
});

it('replaces old slugs and short addresses with the current ones', async () => {
  const page = await openTab(cloud.url);
  for (const [asked, current] of [
    ['/ec/1-old-name', COURSE],
    ['/ec/01-old/01-old/01-old#t=5', `${FIRST_LECTURE}#t=5`],
    ['/ec/01-old/01-old/01-old?from=bell', `${FIRST_LECTURE}?from=bell`],
    ['/notes?id=ec01_2', `${COURSE}/notes/02-logic-gates`],
    ['/ppts/ec01_2', `${COURSE}/ppts/02-logic-gates`],
  ]) {
    await page.goto(asked);
    await expect.poll(() => page.url()).toBe(cloud.url + current);
  }
});

it('chooses a course from the Courses menu, which then closes', async () => {
  const page = await openTab(cloud.url);
  await page.goto('/');
  await button(page, 'Courses').press('Enter');
  await page.getByRole('tab', { name: 'Programming Languages' }).click();
  await checkScreen(page, 'courses-menu');
  await link(page.getByRole('tabpanel'), 'C Programming').click();
  await expect.poll(() => page.title()).toBe('C Programming | Isotope Academy');
  expect(await page.getByRole('tablist').count()).toBe(0);
});

it('keeps dark mode and the playback defaults in this browser', async () => {
  const page = await openTab(cloud.url);
  await page.goto('/');
  await button(page, 'Settings').click();
  await page.getByLabel('Default speed').selectOption('1.5x');
  await page.getByLabel('Default quality').selectOption('360p');
  await checkScreen(page, 'settings-popup');
  await page.getByRole('switch', { name: 'Dark mode' }).click();
  await page.reload();

  await see(page.locator('html[data-mantine-color-scheme=dark]'));
  const stored = await page.evaluate(() =>
    ['playback-speed', 'playback-quality'].map((key) => localStorage.getItem(key)),
  );
  expect(stored).toEqual(['5', '3']);
});

it('closes the side menu with the back button, and stays on the page', async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  await page.goto(COURSE);
  await button(page, 'Menu').click();
  await see(page.getByText('Get started'));
  await checkScreen(page, 'side-menu-visitor');
  await page.goBack();
  await page.getByRole('dialog').waitFor({ state: 'detached' });
  expect(pathOf(page)).toBe(COURSE);

  await page.evaluate(() => (location.hash = 't=5'));
  await page.reload();
  await button(page, 'Menu').click();
  await link(page.getByRole('dialog'), 'Login').click();
  await expect.poll(() => page.evaluate(() => history.state.usr.redirect)).toBe(`${COURSE}#t=5`);
});

it('opens the side menu over the page that is still on its way', async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  await page.goto('/');
  const held = page.waitForRequest(/about-page/);
  const release = await hold(page, /about-page/);
  await link(page.getByRole('contentinfo'), 'About us').click();
  await held;
  await button(page, 'Menu').click();
  release();
  await see(page.getByText('Get started'));
  expect(pathOf(page)).toBe('/about');
});

it('shows that it is loading while an old address leads to a page that is still on its way', async () => {
  const page = await openTab(cloud.url, { width: PHONE, plainShell: true });
  const release = await hold(page, /support-page/);
  await page.goto('/contact-us');
  await expect.poll(() => pathOf(page)).toBe('/support');
  await see(page.getByRole('main').getByRole('status', { name: 'Loading' }));
  release();
  await see(page.getByRole('heading', { level: 1 }));
});

it('moves the strip with its arrows, which stop at its ends', async () => {
  const page = await openTab(cloud.url);
  await page.goto('/');
  const [back, on] = [button(page, 'Scroll back'), button(page, 'Scroll on')];
  expect(await back.isDisabled()).toBe(true);
  await on.click();
  await expect.poll(() => back.isDisabled()).toBe(false);
});

it('offers no link, in any menu, that leads nowhere', async () => {
  const page = await openTab(cloud.url);
  await logIn(page, (await registered(cloud)).email);
  await button(page, 'Profile').click();
  await see(link(page, 'Settings'));
  await checkScreen(page, 'profile-popup');
  await button(page, 'Menu').click();
  await see(page.getByRole('dialog').getByText('Computer Science'));

  const links = page.locator(':is(header, footer, [role=dialog]) a[href^="/"]');
  const paths = new Set(await links.evaluateAll((all) => all.map((anchor) => anchor.pathname)));
  expect(paths.size).toBeGreaterThan(10);
  for (const path of paths) {
    await page.goto(path);
    expect(await page.getByRole('heading', { level: 1 }).first().textContent(), path).not.toBe(
      'Page not found',
    );
  }
});

it('says what failed to load, and recovers on Retry', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: /ERR_FAILED/, plainShell: true });
  await page.route('**/api/public/courses/*', (route) => route.abort());
  await page.goto(COURSE);
  await see(heading(page, 'Could not load the course'));
  await checkScreen(page, 'load-error');
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await expect.poll(() => page.title()).toContain('Digital Electronics');
});
