import { expect, it, onTestFinished } from 'vitest';
import { inPackage } from '#infra/package-root';
import { button, heading, link, pathOf, PHONE, see, WIDTHS, withBrowser } from '#test/browser';
import { academy, startAcademy } from '#test/cli';
import { COURSE, FIRST_LECTURE } from '#test/demo';
import { checkScreen } from '#test/screens';
import { PASSWORD, submitLogin, videoTime, watch } from '#test/steps';

const EMAIL = 'new.student@example.com';

const openTab = withBrowser();

async function signUp(page) {
  await button(page, 'Sign up free').click();
  await page.getByLabel('Name').fill('Test Student');
  await page.getByLabel('Email').fill('New.Student@Example.com');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await checkScreen(page, 'sign-up');
  await button(page.locator('form'), 'Sign up').click();
  await see(page.getByText(`We have emailed a verification link to ${EMAIL}`));
  await checkScreen(page, 'registered');
}

async function confirmFromInbox(page) {
  await page.goto('/local');
  await page.frameLocator('iframe').getByRole('link', { name: 'Confirm your email' }).click();
  await see(heading(page, 'Your email has been confirmed successfully'));
  await checkScreen(page, 'confirmed');
}

async function findCourse(page, width) {
  if (width === PHONE) {
    await button(page, 'Menu').click();
    await page.getByRole('dialog').getByText('Electronics & Communication').click();
    await checkScreen(page, 'side-menu');
    await link(page.getByRole('dialog'), 'Digital Electronics').click();
  } else {
    await button(page, 'Courses').click();
    await link(page.getByRole('tabpanel'), 'Digital Electronics').click();
  }
  await see(page.getByText('0% complete'));
  expect(pathOf(page)).toBe(COURSE);
}

it.each(WIDTHS)('from an import to progress that outlives a restart, at %i px', async (width) => {
  let running = await startAcademy({ flags: ['--empty'] });
  onTestFinished(() => running.stop());
  const folder = inPackage('infra/local/demo/courses/1-digital-electronics');
  expect((await academy(['import', folder, '--data', running.dataFolder])).code).toBe(0);

  const page = await openTab(running.url, { width, reducedMotion: 'no-preference' });
  await page.goto('/');
  await signUp(page);
  await confirmFromInbox(page);
  await link(page, 'Login to continue').click();
  await submitLogin(page, EMAIL);
  await see(heading(page, 'Welcome, Test Student'));

  await findCourse(page, width);
  await link(page, 'Start learning').click();
  await watch(page);
  expect(pathOf(page)).toBe(FIRST_LECTURE);
  await button(page, 'Mark as complete').click();
  await see(page.getByText('5.9% complete'));
  expect(await button(page, 'Completed').isDisabled()).toBe(true);
  await checkScreen(page, 'lecture');

  await link(page, 'Notes').click();
  await see(page.getByLabel('Page 1', { exact: true }).getByText(/binary/i));
  await checkScreen(page, 'notes');
  await button(page, 'Mark as complete').click();
  await link(page, 'Watch the lectures here').click();

  await link(page, 'Next lecture').click();
  await see(heading(page, "Hexadecimal and Two's Complement"));
  await watch(page);
  await page.locator('video').evaluate((video) => (video.currentTime = 15));
  await watch(page);
  const saved = page.waitForResponse((reply) => reply.url().endsWith('ec01_1_2/position'));
  await link(page.getByRole('navigation', { name: 'Breadcrumbs' }), 'Digital Electronics').click();
  const { seconds } = (await saved).request().postDataJSON();
  expect(seconds).toBeGreaterThanOrEqual(15);
  await see(page.getByText('11.8% complete'));
  await checkScreen(page, 'course');

  await page.goto('about:blank');
  await running.stop();
  running = await startAcademy({ dataFolder: running.dataFolder, port: running.port });

  await page.goto('/');
  const card = link(
    page.getByRole('region', { name: 'Continue watching' }),
    "Hexadecimal and Two's Complement",
  );
  await see(card.getByText('11.8% of Digital Electronics'));
  await checkScreen(page, 'home-student');
  await card.click();
  await expect.poll(() => page.locator('video').evaluate((video) => video.played.length)).toBe(1);
  expect(await page.locator('video').evaluate((video) => video.played.start(0))).toBeCloseTo(seconds, 0);
  await watch(page);
  expect(await videoTime(page)).toBeGreaterThan(seconds);
});
