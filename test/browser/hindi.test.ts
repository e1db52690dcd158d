import { expect, it } from 'vitest';
import { DEMO_MEMBER } from '#infra/local/demo/people';
import { button, heading, PHONE, see, withBrowser } from '#test/browser';
import { sandbox } from '#test/checkout-steps';
import { freshEmail } from '#test/cloud';
import { COURSE, FIRST_LECTURE, PAID_LECTURE, PAYWALLED, withDemoCloud } from '#test/demo';
import { linkSentTo, sentTo } from '#test/inbox';
import { ADDRESS } from '#test/payments';
import { checkScreen } from '#test/screens';
import { PASSWORD, storeLogin } from '#test/steps';
import HINDI from '../../languages/hi.json';

const cloud = withDemoCloud();
const openTab = withBrowser();

const STUDENT_PAGES =
  `/account /settings /my-courses /my-certificates /certifications /coins /bookmarks /my-notes /timetable
/my-doubts /announcements /revise /practice /downloads /history /support /search?q=binary /careers`.split(
    /\s/,
  );

/** The operator's name for a stream, which happens to be a message too. */
const DEMO_STREAM = 'Others';

/** The texts and labels on the page that are messages still in English. */
async function englishOn(page) {
  const texts = await page.evaluate(() =>
    [...document.querySelectorAll('body *:not(script, style, option)')].flatMap((each) => [
      ...[...each.childNodes].map(({ nodeType, data }) => nodeType === Node.TEXT_NODE && data),
      ...['aria-label', 'alt', 'placeholder', 'title'].map((name) => each.getAttribute(name)),
    ]),
  );
  return texts
    .map((text) => (text || '').trim())
    .filter((text) => text !== DEMO_STREAM && (HINDI[text] ?? text) !== text);
}

async function look(page, path, name) {
  if (path) await page.goto(path);
  await see(page.locator('main :is(h1, h2)').filter({ visible: true }));
  await expect.poll(() => page.locator('main .mantine-Skeleton-root').count()).toBe(0);
  expect(await englishOn(page), page.url()).toEqual([]);
  if (name) await checkScreen(page, `hindi-${name}`);
}

it('renders a page in the language of its address or cookie, and names the others', async () => {
  const read = async (path, cookie = '') => (await fetch(cloud.url + path, { headers: { cookie } })).text();
  for (const html of [await read(`${COURSE}?lang=hi`), await read(COURSE, 'lang=hi')]) {
    expect(html).toMatch(/<html[^>]* lang="hi"/);
    expect(html).toContain(`>${HINDI.Login}<`);
    expect(html).toMatch(new RegExp(`hreflang="hi" href="[^"]*${COURSE}\\?lang=hi"`, 'i'));
    expect(html).toMatch(new RegExp(`hreflang="en" href="[^"]*${COURSE}"`, 'i'));
  }
  for (const html of [await read(COURSE), await read(`${COURSE}?lang=xx`)]) {
    expect(html).toMatch(/<html[^>]* lang="en"/);
    expect(html).not.toContain(`>${HINDI.Login}<`);
  }
});

it('changes language before the app has started, and keeps it across links', async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  await page.route('**/assets/index-*.js', () => {});
  await page.goto('/', { waitUntil: 'domcontentloaded' });
  await page.getByLabel('Language', { exact: true }).selectOption('hi');
  await page.locator(`main a[href="${COURSE}?lang=hi"]`).first().click();
  await see(heading(page, 'Digital Electronics'));
  expect(await page.locator('html').getAttribute('lang')).toBe('hi');
});

it('signs a visitor up in Hindi, with mail in Hindi, and lets them switch back', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: PAYWALLED });
  await look(page, '/?lang=hi', 'home');
  await look(page, COURSE, 'course');
  await look(page, PAID_LECTURE);
  await look(page, '/about');
  await look(page, '/fuel', 'plans');
  await see(button(page, HINDI['Where is my invoice?']));

  const email = freshEmail();
  await page.goto('/');
  await button(page, HINDI['Sign up free']).click();
  await button(page.locator('form'), HINDI['Sign up']).click();
  await see(page.getByText(HINDI['Enter a name']));
  await checkScreen(page, 'hindi-sign-up');
  await page.getByLabel(HINDI.Name).fill('आशा राव');
  await page.getByLabel(HINDI.Email).fill(email);
  await page.getByLabel(HINDI.Password, { exact: true }).fill(PASSWORD);
  await button(page.locator('form'), HINDI['Sign up']).click();
  await expect
    .poll(async () => (await sentTo(cloud, email))[0]?.subject)
    .toContain(HINDI['Confirm your email']);
  expect(await linkSentTo(cloud, email)).toContain('lang=hi');

  await page.goto('/about?lang=hi');
  await page.getByLabel(HINDI.Language).selectOption('en');
  await see(page.getByLabel('Language'));
  await page.reload();
  expect(await page.locator('html').getAttribute('lang')).toBe('en');
});

it("keeps a student's choice on the account, for another device and for receipts", async () => {
  const student = await cloud.newUser();
  await student.put('/api/me/address', ADDRESS);
  const first = await openTab(cloud.url);
  await storeLogin(first, student);
  await first.goto('/purchases');
  await first.getByRole('banner').getByLabel('Language').selectOption('hi');
  await expect.poll(async () => (await student.get('/api/me')).body.language).toBe('hi');

  const page = await openTab(cloud.url, { width: PHONE });
  await storeLogin(page, student);
  await page.goto('/fuel');
  await page.getByRole('button', { name: /1 महीन/ }).click();
  await page.goto(page.url().replace('/address', '/payment'));
  await look(page, undefined, 'payment');
  await button(page, 'UPI').click();
  await button(sandbox(page), 'Pay').click();
  await see(heading(page, HINDI['Payment successful']));
  await cloud.functions.idle();
  expect((await sentTo(cloud, student.email)).map(({ subject }) => subject).join()).toContain('रसीद');
  await look(page, '/purchases', 'purchases');
  await look(page, '/notifications', 'notifications');
  await see(page.getByText(/^हमें ₹.* मिल गए/));
});

it("leaves no English message on a batch member's screens, and no Hindi in the consoles", async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  await storeLogin(page, await cloud.newUser({ email: DEMO_MEMBER }));
  await look(page, '/?lang=hi', 'student-home');
  await look(page, FIRST_LECTURE, 'lecture');
  for (const path of STUDENT_PAGES) await look(page, path, path.match(/[\w-]+/)[0]);

  await page.goto('/staff');
  await expect.poll(() => page.locator('html').getAttribute('lang')).toBe('en');
});
