import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { describe, expect, it } from 'vitest';
import { button, heading, link, pathOf, PHONE, see, WIDTHS, withBrowser } from '#test/browser';
import { logInBuyer } from '#test/checkout-steps';
import { withDemoCloud } from '#test/demo';
import { FORUM, forumRequest, RETURN_URL, setForumSecret } from '#test/forum';
import { buy } from '#test/payments';
import { checkScreen, checkScreenAtBothWidths } from '#test/screens';
import { arriveAs, registered, submitLogin } from '#test/steps';

const cloud = withDemoCloud({ config: { forum: { url: FORUM } } });
const openTab = withBrowser();

const box = (page, name = 'Message') => page.getByRole('textbox', { name, exact: true });
const said = (page, text) => page.getByRole('log').getByText(text);
const shownWidth = (page) => page.getByAltText('Attachment').evaluate((image) => image.naturalWidth);

async function send(page, text) {
  await box(page).fill(text);
  await button(page, 'Send').click();
}

/** Noise, which no encoder can make small without shrinking it. */
async function largePhoto() {
  const noise = { type: 'gaussian', mean: 128, sigma: 60 };
  const buffer = await sharp({
    create: { width: 2000, height: 1200, channels: 3, background: 'gray', noise },
  })
    .png({ compressionLevel: 0 })
    .toBuffer();
  return { name: 'photo.png', mimeType: 'image/png', buffer };
}

it('keeps a long screenshot wide enough to read', async () => {
  const [page, student] = [await openTab(cloud.url, { width: PHONE }), await cloud.newUser()];
  const lines = Array.from(
    { length: 200 },
    (_, n) =>
      `<text x="30" y="${50 * n}" font-size="40">Line ${n} of a long page of words, as a phone shows it</text>`,
  );
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="1080" height="10000">${lines.join('')}</svg>`;
  await arriveAs(page, student, '/support');
  await page.locator('input[type=file]').setInputFiles({
    name: 'long.png',
    mimeType: 'image/png',
    buffer: await sharp(Buffer.from(svg)).png().toBuffer(),
  });
  await button(page, 'Send').click();
  await expect.poll(() => shownWidth(page)).toBe(720);
  await checkScreen(page, 'support-long-screenshot');
});

it('finds a student in the inbox by name, and shows earlier messages without moving the view', async () => {
  const student = await cloud.newUser({ name: 'Wordy Student' });
  const staff = await cloud.newUser({ roles: ['support'] });
  await student.post('/api/support/messages', { id: randomUUID(), text: 'The very first' });
  for (let number = 1; number <= 30; number++)
    await staff.post(`/api/staff/support/threads/${student.id}/messages`, {
      id: randomUUID(),
      text: `Reply ${number}.`,
    });

  const page = await openTab(cloud.url, { width: PHONE });
  await arriveAs(page, student, '/support');
  await button(page, 'Show earlier messages').scrollIntoViewIfNeeded();
  expect(await said(page, 'The very first').count()).toBe(0);
  const place = await said(page, 'Reply 1.').boundingBox();
  await button(page, 'Show earlier messages').click();
  await see(said(page, 'The very first'));
  expect(await said(page, 'Reply 1.').boundingBox()).toEqual(place);
  expect(await button(page, 'Show earlier messages').count()).toBe(0);

  const desk = await openTab(cloud.url);
  await arriveAs(desk, staff, '/staff/support');
  await see(link(desk, 'Demo Student'));
  const filter = desk.getByLabel('Filter by name, email or number');
  await filter.fill('nobody at all');
  await see(heading(desk, 'Nobody matches'));
  await filter.fill(' WORDY ');
  await see(link(desk, 'Wordy Student'));
  await desk.reload();
  await see(link(desk, 'Wordy Student'));
  expect(await desk.locator('tbody tr').count()).toBe(1);
});

describe.each(WIDTHS)('at %i px', (width) => {
  it('carries a conversation between a student and support', async () => {
    const page = await openTab(cloud.url, { width, allow: /422/ });
    const student = await logInBuyer(cloud, page);
    await buy(cloud, student, 'uranium');
    await page.goto('/support');
    await see(heading(page, 'Contact us!'));
    expect(await button(page, 'Send').isDisabled()).toBe(true);

    const desk = await openTab(cloud.url, { width });
    await arriveAs(desk, await cloud.newUser({ roles: ['support'] }), '/');
    await button(desk, 'Profile').click();
    await link(desk, 'Staff').click();
    await see(link(desk, 'Demo Student'));

    await send(page, 'this is shit');
    await see(page.getByText('Oops! You are using the wrong words.'));
    expect(await box(page).inputValue()).toBe('this is shit');
    const question = `The shift register class stops at ${width} seconds`;
    await send(page, question);
    await see(said(page, 'Today'));
    await see(said(page, "We'll get back to you within 24 hours."));

    const row = desk.getByRole('row').filter({ hasText: question });
    await see(row.getByText('Waiting 1 min'));
    await checkScreen(desk, 'staff-inbox');
    await row.getByRole('link').first().click();

    await page.locator('input[type=file]').setInputFiles(await largePhoto());
    await box(page, 'Caption').fill('It looks like this');
    await checkScreen(page, 'support-preview');
    await button(page, 'Send').click();
    await expect.poll(() => shownWidth(page)).toBeGreaterThan(0);
    await expect.poll(() => shownWidth(desk)).toBeGreaterThan(0);

    await send(desk, 'Thank you. It plays again now. See https://example.org/help.');
    await see(page.locator('a[href="https://example.org/help"]'));
    await checkScreen(page, 'support-chat');
    await checkScreen(desk, 'staff-thread');
    if (width < 960) await desk.getByText('Orders and Fuel').click();
    await see(desk.getByText('Uranium, until'));
    await checkScreen(desk, 'staff-orders');

    await button(desk, 'Mark as closed').click();
    await see(button(desk, 'Reopen'));
    await see(said(page, 'This conversation is closed.'));
    await button(desk, 'Close').click();
    await desk.getByRole('radiogroup').getByText('Closed').click();
    await desk.waitForURL(/status=closed/);
    await desk.reload();
    await see(desk.getByRole('row').filter({ hasText: 'It plays again now.' }));

    await button(page, /^Notifications/)
      .or(link(page, /^Notifications/))
      .click();
    await see(link(page, 'Support has replied'));
    expect(await link(page, 'Support has replied').getByText('New', { exact: true }).count()).toBe(0);

    await page.goto('/staff/support');
    await see(page.getByText("These pages are for the academy's staff."));
  });

  it('gives a visitor the contact details, and a student the chat on the Fuel page', async () => {
    const page = await openTab(cloud.url, { width, allow: /ERR_FAILED/ });
    await page.goto('/contact-us');
    await see(heading(page, 'Kindly Login to get support.'));
    await see(link(page, 'help@example.com'));
    expect(pathOf(page)).toBe('/support');
    await checkScreen(page, 'support-visitor');

    await page.goto('/fuel');
    await button(page, 'Message us').click();
    await see(page.getByText('Kindly Login to get support.'));
    await checkScreen(page, 'support-faq');
    await page.locator('footer').scrollIntoViewIfNeeded();
    await button(page, 'Chat with support').waitFor({ state: 'detached' });

    await logInBuyer(cloud, page);
    await page.goto('/fuel');
    await see(heading(page, 'Choose your plan'));
    await button(page, 'Chat with support').click();
    await see(heading(page, 'Contact us!'));
    expect(await page.getByRole('dialog').boundingBox()).toMatchObject({ width: 325, height: 536 });
    await checkScreen(page, 'support-popover');

    // The message arrives, its reply is lost, and it is sent again from a chat that has been closed meanwhile.
    await page.route('**/api/support/messages', (route) => route.fetch().then(() => route.abort()), {
      times: 1,
    });
    await send(page, 'Which plan suits me?');
    await see(page.getByText('We could not reach the academy.'));
    await box(page).press('Escape');
    await button(page, 'Chat with support').click();
    expect(await box(page).inputValue()).toBe('Which plan suits me?');
    await button(page, 'Send').click();
    await expect.poll(() => box(page).inputValue()).toBe('');
    await see(said(page, 'Which plan suits me?'));
    expect(await said(page, 'Which plan suits me?').count()).toBe(1);
    await box(page).press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
  });
});

it('signs a student on to the forum after a login', async () => {
  await setForumSecret(cloud);
  const page = await openTab(cloud.url, { width: PHONE, allow: /400/ });
  await page.route(`${FORUM}/**`, (route) => route.fulfill({ body: 'The forum' }));
  await page.goto(`/forum-signin?${new URLSearchParams(forumRequest()).toString()}`);
  await see(heading(page, 'Please log in to continue.'));
  await button(page.getByRole('main'), 'Login').click();
  await submitLogin(page, (await registered(cloud)).email);
  await page.waitForURL(({ origin }) => origin === FORUM);
  expect(page.url()).toContain(`${RETURN_URL}?sso=`);

  await page.goto('/forum-signin?sso=a&sig=b');
  await see(heading(page, 'Authentication has failed.'));
  await checkScreenAtBothWidths(page, 'forum-refused');
});
