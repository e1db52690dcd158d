import { randomBytes } from 'node:crypto';
import sharp from 'sharp';
import { expect, it, onTestFinished } from 'vitest';
import { importTestCourse, sit } from '#test/attempts';
import { button, DESKTOP, heading, link, PHONE, see, viewportOf, withBrowser } from '#test/browser';
import { logInBuyer, payByUpi } from '#test/checkout-steps';
import { newCloud } from '#test/cloud';
import { adminOpener, dialog, readPublic, tab } from '#test/console-steps';
import { outlineOf } from '#test/course-files';
import { pdfText } from '#test/pdf-text';
import { checkScreen, checkScreenAtBothWidths } from '#test/screens';
import { PASSWORD } from '#test/steps';

const NAME = 'Lakshya GATE Classes';
const [BLUE, BLUE_RGB] = ['#1c5fd4', 'rgb(28, 95, 212)'];
const LEFTOVERS = /isotope|fuel|thorium|uranium|plutonium|radium|hydrogen|\bcoins?\b/i;

const leftoversIn = (text) => text.match(new RegExp(`.{0,30}(${LEFTOVERS.source}).{0,30}`, 'gi')) ?? [];

const TARGET = `<circle cx="50" cy="50" r="40" fill="none" stroke="${BLUE}" stroke-width="12"/><circle cx="50" cy="50" r="16" fill="#f08c00"/>`;
const svgOf = (width, content) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 100">${content}</svg>`);
const WORDMARK = svgOf(
  420,
  `${TARGET}<text x="108" y="72" font-family="sans-serif" font-size="62" font-weight="700" fill="#10306b">Lakshya</text>`,
);

const openTab = withBrowser();

const pick = (page, label, type, buffer) =>
  page.getByLabel(`${label} file`).setInputFiles({ name: 'picture', mimeType: `image/${type}`, buffer });

async function upload(page, label, type, buffer) {
  const stored = page.waitForResponse('**/brand/pictures');
  await pick(page, label, type, buffer);
  const { path } = await (await stored).json();
  await see(page.locator(`img[src="${path}"]`));
  return path;
}

async function save(page, path) {
  const saved = page.waitForResponse(
    (reply) => reply.request().method() === 'PUT' && reply.url().endsWith(path),
  );
  await button(page, 'Save').click();
  expect((await saved).status()).toBe(200);
  await page.locator('[type=submit]:not([data-loading])').waitFor();
}

async function setBrand(page) {
  await page.getByLabel('Name', { exact: true }).fill(NAME);
  await page.getByLabel('Tagline').fill('Crack GATE with teachers who have.');
  await page.getByLabel('Name of the subscription').fill('Pass');
  await page.getByLabel('Colour', { exact: true }).fill('ff0');
  await see(page.getByText('use a darker shade of your colour'));
  await checkScreen(page, 'brand-yellow');
  await page.getByLabel('Colour', { exact: true }).fill(BLUE.toUpperCase());

  await pick(page, 'Icon', 'png', await sharp(WORDMARK).resize(16).png().toBuffer());
  await see(page.getByText('That picture is too small'));
  await pick(page, 'Icon', 'png', Buffer.from('not a picture'));
  await see(page.getByText('not a picture that we can read'));
  const noise = sharp(randomBytes(3 * 600 * 600), { raw: { width: 600, height: 600, channels: 3 } });
  await upload(page, 'Icon', 'jpeg', await noise.resize(3000).jpeg().toBuffer());
  await upload(page, 'Icon', 'webp', await sharp(svgOf(100, TARGET), { density: 400 }).webp().toBuffer());
  // Its empty margins are cut off.
  const padded = sharp(WORDMARK, { density: 200 }).extend({ top: 500, bottom: 500, background: '#0000' });
  expect(await upload(page, 'Logo', 'png', await padded.png().toBuffer())).toMatch(
    /-[56]\d\dx1[3-6]\d\.png$/,
  );
  await upload(page, 'Logo', 'svg+xml', WORDMARK);
  await upload(
    page,
    'Logo for the dark theme',
    'svg+xml',
    svgOf(900, '<path d="M0 0h900L0 100z" fill="#fff"/>'),
  );
  await save(page, '/brand');
  await expect
    .poll(() =>
      button(page, 'Save').evaluate((each) =>
        getComputedStyle(each).getPropertyValue('--mantine-primary-color-filled'),
      ),
    )
    .toBe(BLUE);
  await checkScreenAtBothWidths(page, 'brand-console');
}

async function setPlans(page) {
  await page.goto('/staff/selling');
  for (const [name, own] of Object.entries({
    Thorium: 'Monthly',
    Uranium: 'Term',
    Plutonium: 'Semester',
    Radium: 'Year',
  })) {
    await button(page, `Edit: ${name}`).click();
    await dialog(page).getByLabel('Name').fill(own);
    await button(dialog(page), 'Save').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  }
}

/** All that can be read or heard on the page. */
const wordsOn = (page) =>
  page.evaluate(() =>
    [
      document.title,
      ...[...document.querySelectorAll('body *:not(script, style)')].flatMap((each) =>
        [...each.childNodes].flatMap(({ data }) => data ?? []),
      ),
    ]
      .concat(
        [...document.querySelectorAll('[aria-label], [alt], [placeholder]')].flatMap((each) => [
          each.ariaLabel,
          each.alt,
          each.placeholder,
        ]),
      )
      .join(' '),
  );

it('turns an empty academy into a blue Lakshya GATE Classes with no coins, and leaves no trace of the default', async () => {
  const cloud = await newCloud({
    config: { seller: { name: 'Lakshya Learning (fictional)', address: 'Kota', sac: '999293' } },
  });
  onTestFinished(() => cloud.stop());
  const admin = await adminOpener(cloud, openTab)('/staff/site?tab=brand', { width: PHONE });
  await setBrand(admin);
  await tab(admin, 'Switches');
  await admin.getByRole('switch', { name: /^Coins/ }).press('Space');
  await save(admin, '/switches');
  await checkScreenAtBothWidths(admin, 'brand-switches');
  await setPlans(admin);

  const download = async (path) => Buffer.from(await (await fetch(cloud.url + path)).arrayBuffer());
  const { brand } = await readPublic(cloud, 'site/settings');
  expect(await sharp(await download(brand.preview)).metadata()).toMatchObject({ width: 1200, height: 630 });
  expect((await readPublic(cloud, 'site/manifest')).icons.map(({ src }) => src)).toContain(brand.icon);

  const { id: courseId, paidQuizId } = await importTestCourse(cloud);
  const course = await outlineOf(cloud, courseId);
  const paidQuiz = course.chapters.flatMap(({ items }) => items).find(({ id }) => id === paidQuizId);
  const page = await openTab(cloud.url, { width: PHONE, allow: /40[34]|ytimg/ });
  async function look(path, text, name) {
    if (path) await page.goto(path);
    await see(page.getByText(text).filter({ visible: true }));
    await expect.poll(() => page.locator('main .mantine-Skeleton-root').count()).toBe(0);
    expect(leftoversIn(await wordsOn(page)), page.url()).toEqual([]);
    if (name) await checkScreenAtBothWidths(page, `lakshya-${name}`);
  }

  await look('/', 'Crack GATE', 'home');
  // A very wide logo is scaled down, and takes no more of the header than it shows.
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.setViewportSize(viewportOf(DESKTOP));
  await page.reload();
  const homeLink = link(page.getByRole('banner'), NAME);
  await see(homeLink.locator(`img[src="${brand.darkLogo}"]`));
  expect((await homeLink.boundingBox()).width).toBe(176);
  await page.setViewportSize(viewportOf(PHONE));
  // YouTube's thumbnails cannot load here, so the default poster stands in.
  await see(page.locator(`[data-branded=true] image[href="${brand.smallIcon}"]`));
  await button(page, 'Sign up free').click();
  await page.getByLabel('Name').fill('Test Student');
  await page.getByLabel('Email').fill('new.student@example.com');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await button(page.locator('form'), 'Sign up').click();
  await look(undefined, 'We have emailed');
  await look('/coins', 'not found');
  for (const path of ['/terms-of-use', '/privacy-policy', '/refund-policy', '/about', '/login'])
    await look(path, NAME);

  const student = await logInBuyer(cloud, page);
  await look(course.path, course.name);
  await look(paidQuiz.path, 'Get Pass');
  await look(`${course.path}/certification`, 'See how to get the course');
  await look('/fuel', 'What does Pass unlock?', 'plans');
  await page.getByRole('button', { name: /1 month/ }).click();
  await page.goto(page.url().replace('/address', '/payment'));
  await look(undefined, '1 month of Pass');
  await payByUpi(page);
  await look(undefined, 'Payment successful');
  await look('/fuel', 'Pass remaining', 'pass');
  await look(`${course.path}/certification`, 'Included with the course', 'certification');
  const buy = button(page, 'GET CERTIFICATE');
  expect(await buy.evaluate((each) => getComputedStyle(each).backgroundColor)).toBe(BLUE_RGB);
  await buy.click();
  await see(heading(page, 'Your test is ready'));
  await link(page, 'START TEST').click();
  await look(undefined, 'Full Name');
  const { certificationId } = (await student.post('/api/certifications', { courseId })).body;
  await sit(cloud, student, { certificationId, name: 'Asha Rao' }, 10);
  await cloud.functions.idle();
  const { certificate } = (await student.get(`/api/certifications/courses/${courseId}`)).body;
  await look(certificate.verifyPath, 'Asha Rao');
  await look('/purchases', 'Monthly');
  await look('/notifications', 'Monthly Pass');
  await look('/account', 'Delete');
  await look('/downloads', 'your Pass');
  await button(page, 'Menu').click();
  await look(undefined, 'My Certificates');

  const [paid] = (await student.get('/api/orders')).body.items;
  const invoice = Buffer.from((await student.get(`/api/orders/${paid.id}/invoice`)).body.pdf, 'base64');
  const mails = (await cloud.inbox.newestFirst()).map(({ subject, body }) => `${subject} ${body}`);
  expect(mails).toHaveLength(2);
  for (const text of [...mails, await pdfText(await download(certificate.pdfUrl))]) {
    expect(text).toContain(NAME);
    expect(text).not.toMatch(LEFTOVERS);
  }
  expect(await pdfText(invoice)).toContain('Monthly Pass, 1 month');
  expect(await pdfText(invoice)).not.toMatch(LEFTOVERS);

  // The longest name, with no logo, beside a signed-in student's buttons and coins.
  await admin.goto('/staff/site?tab=switches');
  await admin.getByRole('switch', { name: /^Coins/ }).press('Space');
  await save(admin, '/switches');
  await tab(admin, 'Brand');
  const longest = 'Sri Venkateswara Academy of Engineering.';
  await admin.getByLabel('Name', { exact: true }).fill(longest);
  await admin.getByLabel('Name of the subscription').fill('Gurukul Membership');
  await admin.getByLabel('Colour', { exact: true }).fill('#ffff00');
  for (const name of ['Logo', 'Logo for the dark theme', 'Icon'])
    await button(admin.getByRole('group', { name, exact: true }), 'Remove').click();
  await save(admin, '/brand');
  await page.goto('/');
  const name = page.getByRole('banner').getByText(longest);
  expect(
    await name.evaluate((each) => [
      each.scrollWidth - each.clientWidth,
      each.scrollHeight - each.clientHeight <= 2,
      each.clientWidth > 60,
    ]),
  ).toEqual([0, true, true]);
  await checkScreenAtBothWidths(page, 'longest-name');

  // The narrowest header that has links.
  const author = await cloud.newUser({ roles: ['author'] });
  const { menu } = (await author.get('/api/staff/site')).body;
  const links = [{ label: 'Our story', to: '/about', places: ['header'] }];
  await author.put('/api/staff/site/menu', { ...menu, links });
  await page.setViewportSize(viewportOf(960));
  await page.reload();
  await see(link(page.getByRole('banner'), 'Gurukul Membership'));
  expect((await name.boundingBox()).width).toBeGreaterThan(190);
});
