import { expect, it } from 'vitest';
import { DAY } from '#shared/time';
import { goToQuestion, submit } from '#test/attempt-steps';
import { answerKey } from '#test/attempts';
import { button, PHONE, see, withBrowser } from '#test/browser';
import { outlineOf } from '#test/course-files';
import { withDemoCloud } from '#test/demo';
import { importQuiz } from '#test/library';
import { checkScreenAtBothWidths } from '#test/screens';
import { arriveAs } from '#test/steps';
import { newAuthor, succeeded } from '#test/studio';

const PASSAGE = 'The Ganga rises at Gangotri, passes Haridwar and Varanasi, and reaches Patna.';

const cloud = withDemoCloud();
const openTab = withBrowser();

async function writeQuestion(page, kind, fields, prepare) {
  await button(page, 'Add a question').click();
  await page.getByRole('dialog').getByLabel('Kind').selectOption(kind);
  await prepare();
  for (const [name, text] of Object.entries(fields)) await page.getByRole('textbox', { name }).fill(text);
  await checkScreenAtBothWidths(page, `kinds-editor-${kind}`);
  await button(page, 'Save').click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
}

async function writeQuiz() {
  const { id, quizId } = await importQuiz(
    cloud,
    'question,a,b,match a,match b,match c\nMatch each city to its state.,Haridwar,Patna,Uttarakhand,Bihar,$x^2$',
  );
  const [author, page] = [await newAuthor(cloud), await openTab(cloud.url, { width: PHONE })];
  await arriveAs(page, author, `/staff/courses/${id}/questions/${quizId}`);
  await writeQuestion(
    page,
    'short',
    { Passage: PASSAGE, Question: 'Name the river.', spellings: 'Ganga\nगंगा' },
    () => button(page, 'Add a passage').click(),
  );
  const items = { 'Item 1': 'Gangotri', 'Item 2': 'Haridwar', 'Item 3': 'Patna' };
  await writeQuestion(page, 'ordering', { Question: 'Go downstream.', ...items }, () =>
    button(page, 'Use the last passage').click(),
  );
  await page.getByText('Match each city').click();
  await page.getByRole('textbox', { name: 'Spare 1' }).fill('Uttar Pradesh, through which it flows');
  await checkScreenAtBothWidths(page, 'kinds-editor-matching');
  await button(page, 'Save as a correction').click();
  await page.getByRole('dialog').waitFor({ state: 'hidden' });
  await author.publish(id);
  return (await outlineOf(cloud, id)).chapters[0].items.at(-1).path;
}

async function match(page, prompt, choice) {
  const select = page.getByRole('combobox', { name: prompt });
  await select.selectOption(await select.getByRole('option', { name: choice }).getAttribute('value'));
}

it('writes each kind on a phone, and has a student answer and revise it offline', async () => {
  const path = await writeQuiz();
  const student = await cloud.newUser();
  const page = await openTab(cloud.url, { width: PHONE, allow: /ERR_INTERNET_DISCONNECTED|WebSocket/ });
  await arriveAs(page, student, path);
  await button(page, 'START').click();
  await see(page.getByRole('timer'));
  const kinds = (await answerKey(cloud, student.id)).map(({ kind }) => kind);
  await page.context().setOffline(true);

  await goToQuestion(page, kinds.indexOf('short') + 1);
  await see(page.getByText(PASSAGE));
  // These letters are also the keys for Next and for an option, and the caret must stay where it is put.
  await page.getByLabel('Your answer').pressSequentially('ga ');
  for (const key of ['Home', 'g', 'a', 'n']) await page.keyboard.press(key);
  expect(await page.getByLabel('Your answer').getAttribute('autocorrect')).toBe('off');
  await page.context().setOffline(false);
  await checkScreenAtBothWidths(page, 'kinds-short');

  await button(page, 'Next').click();
  await see(page.getByText(PASSAGE));
  for (const name of ['Haridwar', 'Patna', 'Gangotri']) await page.getByRole('checkbox', { name }).check();
  await page.keyboard.press('Tab');
  for (let moves = 0; moves < 2; moves++) await page.keyboard.press('Enter');
  await checkScreenAtBothWidths(page, 'kinds-ordering');

  await goToQuestion(page, kinds.indexOf('matching') + 1);
  await match(page, 'Haridwar', 'Uttar Pradesh');
  await match(page, 'Patna', 'Bihar');
  await checkScreenAtBothWidths(page, 'kinds-matching');
  await submit(page, /./);
  await see(page.getByText('2 of 3 marks'));
  await page.getByText('Your mistake').scrollIntoViewIfNeeded();
  await checkScreenAtBothWidths(page, 'kinds-result');

  cloud.clock.advance(DAY);
  const later = await cloud.newUser({ email: student.email });
  const cards = await openTab(cloud.url, { width: PHONE, allow: /ERR_INTERNET_DISCONNECTED|WebSocket/ });
  await arriveAs(cards, later, '/revise');
  await match(cards, 'Haridwar', 'Uttarakhand');
  await cards.context().setOffline(true);
  await match(cards, 'Patna', 'Bihar');
  await button(cards, 'Check').click();
  await see(cards.getByText('It will come back after a longer gap.'));
  await cards.context().setOffline(false);
  await expect.poll(async () => succeeded(await later.get('/api/revision')).due).toBe(0);
});
