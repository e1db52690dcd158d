import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { DAY } from '#shared/time';
import { give, goToQuestion, submit } from '#test/attempt-steps';
import { answerKey } from '#test/attempts';
import { button, DESKTOP, heading, hold, link, PHONE, see, withBrowser } from '#test/browser';
import { COURSE, FIRST_LECTURE, withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';
import { arriveAs, videoTime, watch } from '#test/steps';
import { answerCard, dueCards, studentWithCards, writeNote } from '#test/study-steps';

const cloud = withDemoCloud();
const openTab = withBrowser();

it('brings a wrong answer back when it is due, and counts the streak and the mastery', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: /WebSocket/ });
  let student = await cloud.newUser();
  await arriveAs(page, student, '/revise');
  await see(heading(page, 'Your deck is empty'));
  await checkScreen(page, 'revise-empty');

  await page.goto(`${COURSE}/quiz/01-number-systems`);
  await button(page, 'START').click();
  await see(page.getByRole('timer'));
  const key = await answerKey(cloud, student.id);
  await give(page, key[0].wrong);
  await goToQuestion(page, 2);
  await give(page, key[1].right);
  await submit(page, 'You still have unanswered questions.');
  await link(page, 'revision deck').click();
  await see(page.getByText('Your next question is due tomorrow.'));

  cloud.clock.advance(DAY);
  student = await cloud.newUser({ email: student.email });
  const [card, ...others] = await dueCards(student);
  expect([card.text, others]).toEqual([key[0].text, []]);
  await arriveAs(page, student, '/');
  const revision = page.getByRole('region', { name: 'Revision' });
  await see(revision.getByText('1 question due'));
  await see(revision.getByText('1-day streak'));
  await checkScreen(page, 'home-revision');
  await page.goto(COURSE);
  const mastery = page.getByRole('region', { name: 'Mastery' });
  await see(mastery.getByText(`1 of ${key.length}`));
  await mastery.scrollIntoViewIfNeeded();
  await checkScreen(page, 'course-mastery');

  await link(mastery, '1 due').click();
  await see(button(page, 'Check'));
  await checkScreen(page, 'revise-question');
  await answerCard(page, card);
  await see(heading(page, 'Right'));
  await see(page.getByText('Solution', { exact: true }));
  await see(page.getByText('2-day streak'));
  await checkScreen(page, 'revise-solution');
  await link(page, 'Study the chapter').click();
  await see(heading(page, 'Binary Numbers'));
  await page.goBack();
  await see(heading(page, 'Nothing more is due today'));
  expect((await student.get('/api/revision')).body).toMatchObject({ due: 0, streak: 2 });
});

it('shows the solution of what a student does not know, and says what needs Fuel', async () => {
  const page = await openTab(cloud.url, { allow: /WebSocket/ });
  const student = await studentWithCards(cloud, 2, { quizId: 'ec01_3_q', fuelDays: 1.5 });
  await arriveAs(page, student, '/revise');
  await button(page, "I don't know").click();
  await see(heading(page, 'The solution'));
  await checkScreen(page, 'revise-solution');
  await button(page, 'Next').click();
  await see(page.getByText('1 left'));
  await expect.poll(() => dueCards(student)).toHaveLength(1);

  cloud.clock.advance(DAY);
  await arriveAs(page, await cloud.newUser({ email: student.email }), '/revise');
  await see(page.getByText('2 questions that need Fuel are due too.'));
  await checkScreen(page, 'revise-locked');
});

it('keeps notes at moments of a lecture, seeks to them and exports them', async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  await arriveAs(page, await cloud.newUser(), `${FIRST_LECTURE}#t=12`);
  await watch(page, 0.1);
  await page.locator('video').evaluate((video) => video.pause());
  const moment = Math.floor(await videoTime(page));
  await button(page, 'My notes').click();
  await writeNote(page, '<img src=x> is *text*');
  await page.reload();
  await button(page, 'My notes (1)').click();
  await watch(page, 0.1);
  await page.locator('video').evaluate((video) => {
    video.pause();
    video.currentTime = 2;
  });
  await expect.poll(() => page.locator('video').evaluate((video) => video.seeking)).toBe(false);
  await page.getByLabel('Add a note').fill('Place');
  await button(page, 'My notes (1)').dblclick();
  expect(await page.getByLabel('Add a note').inputValue()).toBe('Place');
  await writeNote(page, 'Place values');
  await checkScreen(page, 'lecture-notes');

  await page.getByRole('button', { name: 'is *text*' }).click();
  await expect.poll(async () => Math.abs((await videoTime(page)) - moment)).toBeLessThan(2);
  await button(page, 'Edit the note at 0:02').click();
  await page.getByLabel('Edit the note', { exact: true }).fill('Powers of two');
  // Closing the panel loses nothing that has been typed.
  await button(page, 'My notes (2)').dblclick();
  await button(page, 'Save at 0:02').click();
  await button(page, 'Delete the note at 0:02').click();
  await button(page, 'Undo').click();
  await see(button(page, '0:02 Powers of two'));

  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, "Export the course's notes").click(),
  ]);
  expect(file.suggestedFilename()).toBe('digital-electronics-notes.md');
  const lines = readFileSync(await file.path(), 'utf8').split('\n');
  expect(lines.slice(-3, -1)).toEqual([
    `- [0:02](${cloud.url}${FIRST_LECTURE}#t=2) Powers of two`,
    expect.stringMatching(/^- \[0:1\d\]\S+ \\<img src=x\\> is \\\*text\\\*$/),
  ]);

  // Someone else logs in from another tab, and does not get what was left unsaved.
  await page.getByLabel('Add a note').fill('Private');
  const { id: userId, token: accessToken } = await cloud.newUser();
  await page.evaluate(
    (newValue) =>
      dispatchEvent(new StorageEvent('storage', { key: 'login', newValue, storageArea: localStorage })),
    JSON.stringify({ userId, accessToken }),
  );
  await see(button(page, 'My notes'));
  expect(await page.getByLabel('Add a note').inputValue()).toBe('');
});

it('stamps a note that is begun before the video has loaded, undoes the right deletion, and lists and searches all', async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  const student = await cloud.newUser();
  await student.post('/api/learning/items/ec01_1_1/open');
  await student.put('/api/learning/items/ec01_1_1/position', { seconds: 17 });
  await student.put(`/api/notebook/lectures/ec01_1_2/${crypto.randomUUID()}`, {
    seconds: 8,
    text: 'Four bits make one hex digit',
  });
  const [open, play] = [await hold(page, '**/open'), await hold(page, '**/index.m3u8')];
  await arriveAs(page, student, FIRST_LECTURE);
  await button(page, 'My notes').click();
  await page.getByLabel('Add a note').fill('Divide by two');
  await see(button(page, 'Waiting for the video'));
  open();
  await button(page, 'Save at 0:17').click();
  await see(button(page, '0:17 Divide by two'));
  await writeNote(page, 'Read the remainders upwards');
  play();

  const remove = button(page, 'Delete the note at 0:17');
  for (const left of [1, 0]) {
    await remove.first().click();
    await expect.poll(() => remove.count()).toBe(left);
  }
  for (const words of ['Divide by two', 'Read the remainders']) {
    await button(page.getByRole('alert').filter({ hasText: words }), 'Undo').click();
    await see(page.getByRole('button', { name: `0:17 ${words}` }));
  }

  await page.goto('/my-notes');
  await see(link(page, '0:17 Divide by two'));
  await checkScreen(page, 'my-notes');
  await page.setViewportSize({ width: DESKTOP, height: 800 });
  await checkScreen(page, 'my-notes');
  await page.getByLabel('Search your notes').fill('octal');
  await see(heading(page, 'No note has those words'));
  await page.getByLabel('Search your notes').fill('HEX bits');
  await link(page, '0:08 Four bits').click();
  await watch(page, 0.1);
  expect(await page.locator('video').evaluate((video) => video.played.start(0))).toBeCloseTo(8, 0);
  await page.goBack();
  await see(link(page, '0:08 Four bits'));
  expect(await page.getByLabel('Search your notes').inputValue()).toBe('HEX bits');
  expect(await link(page, '0:17 Divide by two').count()).toBe(0);
});
