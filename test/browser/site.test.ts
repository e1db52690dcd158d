import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import jsQR from 'jsqr';
import sharp from 'sharp';
import { beforeAll, expect, it } from 'vitest';
import { button, heading, link, PHONE, see, withBrowser } from '#test/browser';
import { withDemoCloud } from '#test/demo';
import { scratchFolder } from '#test/scratch';
import { checkScreenAtBothWidths } from '#test/screens';
import { logIn, registered } from '#test/steps';

const APP = 'https://example.com/app';

const cloud = withDemoCloud({ config: { links: { androidApp: APP } } });
const openTab = withBrowser();

beforeAll(async () => {
  const author = await cloud.newUser({ roles: ['author'] });
  await author.put('/api/staff/site/about', { mission: 'Teaching.', views: 123456, revision: 0 });
});

async function scan(image) {
  const { data, info } = await sharp(await image.screenshot())
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data;
}

function video(seconds) {
  const path = join(scratchFolder(), 'sample.webm');
  execFileSync('ffmpeg', ['-v', 'error', '-f', 'lavfi', '-i', `color=s=16x16:r=1:d=${seconds}`, path]);
  return path;
}

it('shows a visitor the about, donation and legal pages', async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  await page.goto('/about');
  await see(page.getByText('1,23,456'));
  expect(await page.getByText('Subscribers', { exact: true }).count()).toBe(0);
  await checkScreenAtBothWidths(page, 'about');
  await button(page, 'Scan QR code instead').click();
  expect(await scan(page.getByRole('dialog').getByRole('img', { name: /QR/ }))).toBe(APP);

  await page.goto('/donate');
  expect(await scan(page.getByRole('img', { name: /QR/ }))).toMatch(/^upi:\/\/pay\?pa=fictional@example&/);
  await checkScreenAtBothWidths(page, 'donate');

  for (const title of ['Terms of use', 'Refund Policy', 'Privacy Policy']) {
    await link(page.getByRole('contentinfo'), title).click();
    await see(page.getByRole('heading', { name: title, level: 1 }));
  }
  await see(heading(page, '13. Questions and complaints'));
  await checkScreenAtBothWidths(page, 'privacy-policy');
});

it("takes a teacher's application, gives their data back, and deletes and restores the account", async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: /status of 40[01]/ });
  const { email } = await registered(cloud);
  await logIn(page, email);
  await page.goto('/careers');
  await see(heading(page, 'Work with us!'));
  await checkScreenAtBothWidths(page, 'careers');
  await button(page, 'Apply: Teacher').click();
  const files = page.locator('input[type=file]');
  await page.getByLabel('Subjects you would teach').fill('Circuits');
  await files.first().setInputFiles({ name: 'cv.txt', mimeType: 'text/plain', buffer: Buffer.from('My CV') });
  await button(page, 'Send application').click();
  await see(page.getByText('A resume needs a sample lecture'));
  await files.last().setInputFiles(video(610));
  await button(page, 'Send application').click();
  await see(page.getByText('must not exceed 10 minutes'));
  await checkScreenAtBothWidths(page, 'application');
  await files.last().setInputFiles(video(5));
  await button(page, 'Send application').click();
  await button(page, 'Done').click();
  await button(page, 'Closed: Video editor').click();
  await see(page.getByText('Applications for this post are currently closed.'));

  await page.goto('/account');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download my data').click(),
  ]);
  const data = JSON.parse(readFileSync(await download.path(), 'utf8'));
  expect(data).toMatchObject({
    profile: [{ email }],
    application: [{ subjects: 'Circuits' }],
    file: [{}, { bytes: 5 }],
  });

  await button(page, 'Delete account').click();
  await page.getByLabel('Other reason').check();
  expect(await button(page, 'Delete').isDisabled()).toBe(true);
  await page.getByLabel('Your reason').fill('Exams are over');
  await checkScreenAtBothWidths(page, 'deletion-feedback');
  await button(page, 'Delete').click();
  await see(page.getByText(/^Your certificate links will stop working/));
  await checkScreenAtBothWidths(page, 'deletion-confirm');
  await button(page, 'Delete my account').click();
  await see(page.getByText('Account deletion request has been submitted successfully.'));
  await cloud.functions.idle();
  expect(await page.getByText("You've been logged out").count()).toBe(0);

  await logIn(page, email);
  const staff = await cloud.newUser({ roles: ['support'] });
  expect((await staff.get('/api/staff/deletions')).body.items).toEqual([]);
});
