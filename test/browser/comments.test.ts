import { describe, expect, it } from 'vitest';
import { button, heading, link, PHONE, see, WIDTHS, withBrowser } from '#test/browser';
import { COURSE, FIRST_LECTURE, withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';
import { arriveAs, videoTime } from '#test/steps';

const cloud = withDemoCloud();
const openTab = withBrowser();

const LECTURES = {
  360: ['ec01_2_1', `${COURSE}/02-logic-gates/01-and-or-and-not-gates`],
  1280: ['ec01_2_2', `${COURSE}/02-logic-gates/02-universal-gates-and-de-morgans-laws`],
};

const MARKUP = '<img src=x onerror=alert(1)>';

const card = (page, name) => page.getByRole('article', { name, exact: true }).first();

describe.each(WIDTHS)('at %i px', (width) => {
  it('comments, hears of a reply, seeks by it, answers, reports and deletes', async () => {
    const [lectureId, path] = LECTURES[width];
    const list = `/api/comments/${lectureId}`;
    const page = await openTab(cloud.url, { width, allow: /404/ });
    const ravi = await cloud.newUser({ name: `Ravi ${MARKUP}`, fuelDays: 1 });
    await arriveAs(page, await cloud.newUser({ name: 'Asha' }), path);
    await see(page.getByText('No comments yet.'));
    const box = page.getByLabel('Add a comment');
    await box.fill('  ');
    expect(await button(page, 'Submit').count()).toBe(0);
    await box.fill(`What is ${MARKUP}?`);
    await box.press('Enter');
    await see(card(page, "Asha's comment").getByText(`What is ${MARKUP}?`));
    await expect.poll(() => box.inputValue()).toBe('');

    const [{ id }] = (await ravi.get(list)).body.items;
    await ravi.post(list, { text: 'It is explained at 0:20', replyTo: id });
    for (const number of [1, 2, 3, 4, 5, 6]) await ravi.post(list, { text: `Remark ${number}` });
    await page.getByLabel('Notifications, 1 unread').click();
    await link(page, 'New reply').click();
    const reply = card(page, `Ravi ${MARKUP}'s reply`);
    await see(reply.getByRole('img', { name: 'Hydrogen badge' }));
    await page.locator('video').evaluate((video) => video.pause());
    await button(reply, 'Reply').click();
    await reply.getByRole('textbox').fill('Thank you');
    await button(reply, 'Reply').dblclick();
    expect(await reply.getByRole('textbox').inputValue()).toBe('Thank you');
    await checkScreen(page, 'comments');
    await button(reply, 'Submit').click();
    await see(card(page, "Asha's reply").getByText(`@Ravi ${MARKUP}`));
    await see(button(page, '2 replies'));
    expect(await page.locator('img[src=x]').count()).toBe(0);

    await page.locator('video').evaluate((video) => (video.currentTime = 0));
    await button(reply, 'Play from 0:20').click();
    await expect.poll(() => videoTime(page), { timeout: 10_000 }).toBeGreaterThanOrEqual(20);
    await page.locator('video').evaluate((video) => video.pause());

    await button(page, 'Load more comments').click();
    await see(page.getByText('Remark 1'));
    await button(reply, 'Report').click();
    await page.getByLabel('Abuse or harassment').check();
    await checkScreen(page, 'comment-report');
    await button(page, 'Send report').click();
    await see(page.getByText('Thank you. We will look at it.'));

    await button(card(page, "Asha's comment"), 'Edit').first().click();
    await page.getByLabel('Your words').fill('On second thoughts');
    await checkScreen(page, 'comment-edit');
    await button(page, 'Save').click();
    await see(card(page, "Asha's comment").getByText('(edited)'));
    await see(card(page, "Asha's comment").getByText('On second thoughts'));

    await button(card(page, "Asha's comment"), 'Delete').first().click();
    await see(page.getByText(/Your comment will be removed. So will its \d repl/));
    await button(page.getByRole('dialog'), 'Delete').click();
    await see(page.getByText('That comment has been removed.'));
  });
});

it('keeps the lecture when the code of its comments cannot be downloaded', async () => {
  const page = await openTab(cloud.url, { allow: /ERR_FAILED/ });
  await page.route('**/assets/comments-*.js', (route) => route.abort());
  await page.goto(FIRST_LECTURE);
  await see(heading(page, 'Could not load the comments'));
  await expect.poll(() => page.locator('video').count()).toBe(1);
});

it('lets a visitor read, and keeps what a student typed when sending fails', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: /ERR_FAILED/ });
  await page.route('**/api/comments/*', (route) => route.abort());
  await page.goto(FIRST_LECTURE);
  await see(page.getByRole('region', { name: 'Comments' }).locator('.mantine-Skeleton-root'));
  await see(heading(page, 'Could not load the comments'));
  await page.unrouteAll();
  await button(page, 'Retry').click();
  await button(card(page, "Imran (fictional)'s comment"), 'Reply').click();
  await see(page.getByText('Login to comment.'));

  await arriveAs(page, await cloud.newUser({ name: 'Asha' }), FIRST_LECTURE);
  await see(card(page, "Imran (fictional)'s comment"));
  // The comment arrives, and its reply is lost.
  await page.route('**/api/comments/*', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.getByLabel('Add a comment').fill('On a train');
  await button(page, 'Submit').click();
  await see(page.getByText('We could not reach the academy.'));
  await button(page, 'Submit').click();
  await see(card(page, "Asha's comment"));
  expect(await page.getByRole('article').getByText('On a train').count()).toBe(1);

  // A page of newer comments arrives while a reply is being written.
  const thread = card(page, "Asha's comment");
  await button(thread, 'Reply').click();
  const ravi = await cloud.newUser({ name: 'Ravi' });
  for (const text of 'abcde') await ravi.post('/api/comments/ec01_1_1', { text });
  await thread.getByRole('textbox').fill('Home now');
  await button(thread, 'Submit').click();
  await see(card(thread, "Asha's reply").getByText('Home now'));
  await see(button(thread, '1 reply'));

  // What was left unsent does not stay for whoever has the phone next.
  await page.getByLabel('Add a comment').fill('Private');
  await button(page, 'Profile').click();
  await button(page, 'Logout').click();
  await button(page.getByRole('dialog'), 'Logout').click();
  await see(button(page, 'Login'));
  await expect.poll(() => page.getByLabel('Add a comment').inputValue()).toBe('');
});
