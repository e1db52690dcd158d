import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { decodeJwt } from 'jose';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { apiClient } from '#test/api';
import { submit } from '#test/attempt-steps';
import { button, DESKTOP, heading, link, pathOf, PHONE, see, withBrowser } from '#test/browser';
import { payByUpi } from '#test/checkout-steps';
import { startAcademy } from '#test/cli';
import { announced } from '#test/console-steps';
import { pdf, picture, writeFiles } from '#test/course-files';
import { ADDRESS } from '#test/payments';
import { checkScreen } from '#test/screens';
import { arriveAs, watch } from '#test/steps';
import { CAPTIONS } from '#test/studio';

const EDITOR = '/staff/courses/ee01';
const QUIZ = 'question,a,b,answer,solution\nWhat is $V / I$?,Power,Resistance,B,By **Ohm**';

/** On a busy machine, ffmpeg takes longer than a page is given. */
const TRANSCODING = { timeout: 90_000 };

const openTab = withBrowser();

let academy, folder;
beforeAll(async () => {
  folder = writeFiles({
    'ohms-law.srt': CAPTIONS,
    'power.mp4': 'not a video',
    'notes.pdf': await pdf(1),
    'slides.pptx': 'PK',
    'cover.png': await picture('teal'),
    'quiz.csv': QUIZ,
    'faulty.csv': `${QUIZ}\nNo such option,x,y,D,\n$\\nosuch$,x,y,A,`,
    'Signals/lectures.csv': 'chapter,title,url\nWaves,Sines,aaaaaaaaaaa\nWaves,Squares,nowhere',
    'Signals/read-me.odt': 'PK',
  });
  // Long enough that it never ends, and completes itself, while it is being looked at.
  const film = '-v error -f lavfi -i testsrc=s=320x180:r=2 -t 90 -preset ultrafast ohms-law.mp4';
  execFileSync('ffmpeg', film.split(' '), { cwd: folder });
  academy = await startAcademy({ flags: ['--empty'] });
});
afterAll(() => academy.stop());

/** A tab of someone who is logged in, with a client of the same session. */
async function tabOf(email, roles, path, options) {
  const { accessToken } = (await apiClient(academy.url).post('/local/token', { email, roles })).body;
  const page = await openTab(academy.url, options);
  await arriveAs(page, { id: decodeJwt(accessToken).sub, token: accessToken }, path);
  return [page, apiClient(academy.url, accessToken)];
}

async function choose(trigger, ...names) {
  const [chooser] = await Promise.all([trigger.page().waitForEvent('filechooser'), trigger.click()]);
  await chooser.setFiles(names.map((name) => join(folder, name)));
}

const dialog = (page) => page.getByRole('dialog').last();

async function confirm(page, name) {
  const asking = await dialog(page).elementHandle();
  await button(dialog(page), name).click();
  await asking.waitForElementState('hidden');
}

async function beginCourse(page) {
  await see(heading(page, 'No courses yet'));
  await button(page, 'New course').click();
  await dialog(page).getByLabel('Name').fill('Circuits');
  await dialog(page).getByRole('combobox', { name: 'Stream' }).fill('Elect');
  await page.getByRole('option', { name: 'Electrical' }).click();
  await confirm(page, 'Create');
  await button(page, 'Add a chapter').click();
  await dialog(page).getByLabel('Name').fill('Basics');
  await confirm(page, 'Add');
  expect(pathOf(page)).toBe(EDITOR);
}

async function uploadFiles(page) {
  const isPart = (url) => url.searchParams.has('partNumber');
  await page.route(isPart, (route) => route.abort());
  await choose(button(page, 'Notes'), 'notes.pdf');
  await choose(button(page, 'Slides'), 'slides.pptx');
  await see(page.getByText('Export it as PDF'));
  await see(page.getByText('notes.pdf did not upload.'));
  await checkScreen(page, 'studio-uploads');
  await page.unroute(isPart);
  await button(page, 'Retry notes.pdf').click();
  await button(page, 'Dismiss slides.pptx').click();
  await see(link(page, 'Notes: Basics 1 page'));

  await choose(button(page, 'Videos'), 'ohms-law.mp4', 'ohms-law.srt', 'power.mp4');
  await link(page, 'ohms law 1:30 · English captions').waitFor(TRANSCODING);
  await see(page.getByText('Failed', { exact: true }));
  await button(page, 'Publish').click();
  await see(dialog(page).getByText('The video of "power" has failed.'));
  await confirm(page, 'Cancel');
  await link(page, /^power/).click();
  await see(dialog(page).getByText('power.mp4 cannot be used'));
  await checkScreen(page, 'studio-lecture');
  await choose(button(page, 'Replace the video'), 'ohms-law.mp4');
  await dialog(page).getByText('Ready, 1:30 long.').waitFor(TRANSCODING);
}

async function renameAgainstAnother(page, api) {
  await dialog(page).getByLabel('Name').fill('Power');
  const edit = { type: 'item', id: 'ee01_1_2', set: { name: 'Watts' }, was: { name: 'power' } };
  await api.post('/api/staff/studio/courses/ee01/edits', { edit });
  await button(dialog(page), 'Save').click();
  await see(page.getByText('Someone else has changed "name" to "Watts"'));
  await button(dialog(page), 'Save').click();
  await see(dialog(page).getByText('Saved', { exact: true }));
  await confirm(page, 'Close');
}

const edited = (page) => page.waitForResponse((reply) => reply.url().endsWith('/edits'));

async function reorder(page) {
  await button(page, 'Move Power').press('Space');
  await announced(page, 'You have lifted an item');
  await page.keyboard.press('ArrowUp');
  await announced(page, 'to position 1');
  await Promise.all([edited(page), page.keyboard.press('Space')]);

  await button(page, 'Move Notes: Basics').hover();
  const { x, y } = await button(page, 'Move ohms law').boundingBox();
  await page.mouse.down();
  await page.mouse.move(x + 20, y + 60, { steps: 2 });
  await announced(page, 'You have lifted an item');
  await page.mouse.move(x + 20, y + 10, { steps: 4 });
  await announced(page, 'to position 2');
  await Promise.all([edited(page), page.mouse.up()]);
}

/** Retry is not offered while another file is on its way, which it would send a second time. */
async function importPastAFailure(page) {
  const error = { code: 'too_many_requests', message: 'Wait a little.' };
  let isPictureSent = false;
  await page.route('**/api/staff/**', async (route) => {
    const body = route.request().postData() ?? '';
    if (body.includes('quiz.csv')) return route.fulfill({ status: 429, json: { error } });
    await setTimeout(300);
    isPictureSent ||= body.includes('etags');
    return route.continue();
  });
  await choose(button(page, 'Import'), 'quiz.csv', 'cover.png');
  await see(dialog(page).getByText(error.message));
  expect(isPictureSent).toBe(true);
  await page.unroute('**/api/staff/**');
  await button(dialog(page), 'Retry').click();
  await confirm(page, 'Import');
}

async function writeQuiz(page) {
  await button(page, 'Quiz').click();
  await see(heading(page, 'No questions yet'));
  await choose(button(page, 'Import'), 'faulty.csv');
  await see(dialog(page).getByText('faulty.csv, line 3: The answer names option D'));
  await see(dialog(page).getByRole('article').filter({ hasText: 'Resistance' }).locator('.katex'));
  await dialog(page).getByLabel('Only those with warnings (1)').check();
  await dialog(page).getByText('Resistance').waitFor({ state: 'hidden' });
  await see(dialog(page).getByRole('article').getByText('is not a known command'));
  await checkScreen(page, 'studio-question-import');
  await confirm(page, 'Cancel');
  await importPastAFailure(page);

  await button(page, 'Add a question').click();
  await page.getByRole('textbox', { name: 'Question' }).fill('The unit of $P = VI$?');
  await page.getByLabel('Option A', { exact: true }).fill('watt');
  await page.getByLabel('Option B', { exact: true }).fill('volt');
  await page.getByLabel('B is right').check();
  await button(page, 'Accept another answer too').click();
  await page.getByRole('group', { name: 'Also accepted 1' }).getByLabel('A', { exact: true }).check();
  await button(page, 'Show the answer').click();
  await see(page.getByText('The answer is B or A.'));
  await button(page, 'Do not accept this').click();
  await see(page.getByRole('region', { name: 'Question', exact: true }).locator('.katex'));
  await confirm(page, 'Save');
  await link(page, 'Circuits').click();
}

async function previewAndPublish(page) {
  await button(page.getByRole('region', { name: 'Basics' }), 'More').click();
  await page.getByRole('menuitem', { name: 'Make all paid' }).click();
  await expect.poll(() => page.getByText('Paid', { exact: true }).count()).toBe(4);
  await checkScreen(page, 'studio-outline');
  await page.getByRole('tab', { name: 'Details' }).click();
  await choose(button(page, 'Upload an image'), 'cover.png');
  await page.getByLabel('Description').fill('From volts to watts.');
  await button(page, 'Save').click();
  await see(page.getByText('Saved', { exact: true }));
  await see(button(page, 'Replace the image'));
  await checkScreen(page, 'studio-details');

  await link(page, 'Preview').click();
  await see(page.getByText('From volts to watts.'));
  await link(page, 'Start learning').click();
  await watch(page);
  // Pausing would save a student's position, which the server refuses for a draft.
  await page.locator('video').evaluate((video) => video.pause());
  await checkScreen(page, 'studio-preview');
  await page.goto('/ee/01-circuits/quiz/01-basics');
  await page.getByText('Resistance').click();
  await button(page, 'Show the answer').click();
  await see(page.getByText('Right. The answer is B.'));
  await confirm(page, 'Close');
  await link(page, 'Back to the studio').click();
  expect((await apiClient(academy.url).get('/api/public/catalog')).body.streams).toEqual([]);
  await publish(page);
}

async function publish(page) {
  await button(page, 'Publish').click();
  await see(dialog(page).getByText('within 30 seconds'));
  await confirm(page, 'Publish');
  await see(page.getByText('Published', { exact: true }));
}

async function setUpPlan(page) {
  await link(page.getByRole('navigation', { name: 'Staff' }), 'Selling').click();
  await button(page, 'Edit: Thorium').click();
  await dialog(page).getByLabel('Months').fill('2');
  await dialog(page).getByLabel('Price in rupees').fill('750');
  await confirm(page, 'Save');
}

async function buyAndFinish() {
  const [page, api] = await tabOf('student@example.com', [], '/ee/01-circuits');
  await api.put('/api/me/address', ADDRESS);
  await link(page, 'Start learning').click();
  await link(page, 'GET FUEL').click();
  await page.getByRole('button', { name: /months Thorium/ }).click();
  await button(page, 'Confirm and next').click();
  await see(page.getByText('₹750.00'));
  await payByUpi(page);
  await see(heading(page, 'Power'));
  await watch(page);
  await button(page, 'Mark as complete').click();
  await link(page, 'Next lecture').click();
  await see(heading(page, 'ohms law'));
  const track = await page.locator('video track').getAttribute('src');
  expect(await (await page.request.get(track)).text()).toContain('Hello there');
  await button(page, 'Mark as complete').click();
  await link(page, 'Notes').click();
  await see(page.getByLabel('Page 1', { exact: true }));
  await button(page, 'Mark as complete').click();
  await see(button(page, 'Completed'));

  await page.goto('/ee/01-circuits/quiz/01-basics');
  await button(page, 'START').click();
  for (const number of [1, 2]) {
    await see(heading(page, `Question ${number} of 2`));
    await page.getByText(/^(Resistance|watt)$/).click();
    if (number === 1) await button(page, 'Next').click();
  }
  await submit(page, 'Your responses will be submitted.');
  await see(page.getByText('1 of 2 marks'));
  await page.goto('/ee/01-circuits');
  await see(page.getByText('100% complete'));
  return page;
}

async function correctTheKey(page) {
  await page.goto(`${EDITOR}/questions/ee01_1_q`);
  await see(page.getByRole('row', { name: /The unit of.*0 of 1 \(0%\) \d+:\d\d – watt \(1\)/ }));
  await checkScreen(page, 'studio-bank');
  await link(page, /The unit of/).click();
  await page.getByLabel('A is right').check();
  await checkScreen(page, 'studio-question');
  await confirm(page, 'Save');
  await link(page, 'Circuits').click();
  await publish(page);
  await page.goBack();
  await see(page.getByText('The published keys would change the marks of 1.'));
  await button(page, 'Regrade').click();
  await confirm(page, 'Regrade');
  await see(page.getByText(/Regraded on .*: 1 attempt changed/));
}

it('builds a course in an empty academy, which a student buys and finishes', async () => {
  const [page, api] = await tabOf('owner@example.com', ['admin'], '/staff/courses', {
    // Tall, so that a drag is never near the edge, where the page would scroll under it.
    viewport: { width: DESKTOP, height: 1200 },
    allow: /ERR_FAILED.*partNumber|409.*edits|429|404.*01-circuits\/quiz/,
  });
  await beginCourse(page);
  await uploadFiles(page);
  await renameAgainstAnother(page, api);
  await reorder(page);
  await writeQuiz(page);
  await previewAndPublish(page);
  await setUpPlan(page);
  const { chapters } = (await api.get('/api/public/courses/ee01')).body;
  expect(chapters[0].items.map(({ id }) => id)).toEqual(['ee01_1_2', 'ee01_1_n', 'ee01_1_1', 'ee01_1_q']);

  const student = await buyAndFinish();
  await correctTheKey(page);
  await student.goto('/ee/01-circuits/quiz/01-basics');
  await see(student.getByText('2 of 2 marks'));
}, 300_000);

it('imports a folder on a phone, once its bad row is mended, and goes on to edit it', async () => {
  const [page] = await tabOf('author@example.com', ['author'], '/staff/import', {
    width: PHONE,
    allow: /ytimg/,
  });
  await choose(button(page, 'Choose a folder'), 'Signals');
  await see(page.getByText('read-me.odt'));
  await checkScreen(page, 'studio-import');
  await button(page, 'Upload and check').click();
  await see(page.getByText('lectures.csv, line 3: "nowhere" is not a YouTube video'));

  writeFiles({ 'Signals/lectures.csv': 'chapter,title,url\nWaves,Sines,aaaaaaaaaaa' }, folder);
  await link(page, 'Choose other files').click();
  await choose(button(page, 'Choose a folder'), 'Signals');
  await button(page, 'Upload and check').click();
  await see(page.getByText('Adds the lecture "Sines"'));
  await checkScreen(page, 'studio-import-preview');
  await button(page, 'Import and publish').click();
  await link(page, 'Open in the studio').click();
  await see(link(page, 'Sines'));
  expect(pathOf(page)).toBe('/staff/courses/ot01');
  await link(page, 'Sines').click();
  await see(button(page, 'Replace the video'));
  await checkScreen(page, 'studio-lecture');
  await confirm(page, 'Close');

  await button(page, 'Quiz').click();
  await button(page, 'Add a question').click();
  await see(page.getByLabel('A is right'));
  await checkScreen(page, 'studio-question');
  await confirm(page, 'Close');
  await link(page, 'Signals').click();
  await see(page.getByText('No questions', { exact: true }));
  await checkScreen(page, 'studio-outline');
  await page.getByRole('tab', { name: 'Certification' }).click();
  await button(page, 'Offer a certification').click();
  await page.getByLabel('Questions').fill('5');
  await button(page, 'Save').click();
  await see(page.getByText('Saved', { exact: true }));
  await checkScreen(page, 'studio-certification');
  await button(page, 'Publish').click();
  await see(dialog(page).getByText('A certification test of 5 needs a bank of 15 questions, and has 0.'));
  await checkScreen(page, 'studio-not-ready');
  await confirm(page, 'Cancel');
  await link(page, 'All courses').click();
  await see(page.getByRole('region', { name: 'Others' }).getByText('Unpublished changes'));
  await checkScreen(page, 'studio-courses');
});
