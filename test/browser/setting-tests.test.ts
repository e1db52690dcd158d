import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { writeDateTime } from '#shared/assessment/tests/typed-values';
import { MINUTE } from '#shared/time';
import { button, heading, link, PHONE, see, withBrowser } from '#test/browser';
import { announced, dialog, tab } from '#test/console-steps';
import { withDemoCloud } from '#test/demo';
import { checkScreenAtBothWidths as checkScreen } from '#test/screens';
import { arriveAs } from '#test/steps';
import { newAuthor, question } from '#test/studio';
import { advanceTo, newCandidate, paperTable } from '#test/tests';

const cloud = withDemoCloud();
const openTab = withBrowser();

const section = (page, name) => page.getByRole('region', { name, exact: true });

async function setPaper(page, author) {
  await button(page, 'Add test').click();
  await dialog(page).getByLabel('Name').fill('Sunday Mock');
  await dialog(page).getByLabel('Pattern').selectOption('GATE');
  await button(dialog(page), 'Add').click();
  await see(heading(page, 'Test: Sunday Mock'));
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({
    name: 'mock.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(paperTable(6, undefined, 'Mock')),
  });
  await button(dialog(page), 'Import').click();
  await see(section(page, 'Physics').getByText('3 questions · 4 marks'));

  await author.post('/api/staff/questions', { question: question('Is $\\fract12$ a quokka?') });
  await link(page, 'From the library').click();
  await page.getByLabel('Search questions').fill('quokka');
  await see(page.getByText('1 question', { exact: true }));
  await button(page, 'Add to a quiz or test').click();
  await dialog(page).getByRole('combobox', { name: 'Section' }).fill('Maths');
  await page.keyboard.press('Enter');
  await see(section(page, 'Maths'));

  await button(page, 'Rename Chemistry').click();
  await dialog(page).getByLabel('Name').fill('Organic');
  await button(dialog(page), 'Rename').click();
  await button(page, 'Put questions in a section').click();
  await dialog(page).getByLabel('Name').fill('Maths');
  await dialog(page).getByLabel('From question').fill('6');
  await button(dialog(page), 'Move them').click();
  await see(section(page, 'Organic').getByText('2 questions'));
  await dialog(page).waitFor({ state: 'detached' });
  await button(page, 'Move question 1').press('Space');
  await announced(page, 'You have lifted an item');
  await page.keyboard.press('ArrowDown');
  await announced(page, 'to position 2');
  await Promise.all([page.waitForResponse(/\/paper$/), page.keyboard.press('Space')]);
  await see(link(page, /^1\. .*Topic 1/));
  await checkScreen(page, 'test-paper');
}

async function setRulesAndPublish(page, closesAt) {
  await tab(page, 'Settings');
  await page.getByLabel('Pattern').selectOption('JEE Main');
  await page.getByLabel('One right option: lost if wrong').fill('4/3');
  await page.getByLabel('Physics: answer any').fill('2');
  await page.getByLabel('Physics: minutes').fill('10');
  await page.getByLabel('Closes').fill(writeDateTime(closesAt).slice(0, 16));
  await button(page, 'Add a student').click();
  await page.getByLabel('The e-mail or mobile of student 1').fill('98765 43210');
  await page.getByLabel('The extra minutes of student 1').fill('1');
  await button(page, 'Save').click();
  await see(page.getByText('Saved', { exact: true }));
  expect(await page.getByLabel('The e-mail or mobile of student 1').inputValue()).toBe('+919876543210');
  await checkScreen(page, 'test-settings');

  await tab(page, 'Check');
  await see(page.getByRole('row', { name: 'Total 6 of 7 24' }));
  await see(page.getByText('\\fract is not a known command'));
  await checkScreen(page, 'test-check');
  await button(page, 'Publish').click();
  await see(dialog(page).getByText('"Organic" has no time of its own'));
  await button(dialog(page), 'Cancel').click();
  await tab(page, 'Settings');
  await page.getByLabel('Physics: minutes').fill('');
  await button(page, 'Save').click();
  await see(page.getByText('Saved', { exact: true }));
  await button(page, 'Publish').click();
  await button(dialog(page), 'Publish').click();
}

it('sets a test, runs it, and ranks its candidates again without a voided attempt', async () => {
  const [page, author] = [await openTab(cloud.url, { width: PHONE }), await newAuthor(cloud)];
  const { id: courseId } = await author.newCourse();
  const testId = `${courseId}_1_t1`;
  const closesAt = MINUTE * (Math.ceil(cloud.clock.now() / MINUTE) + 5);
  await arriveAs(page, await cloud.newUser({ roles: ['admin'] }), `/staff/courses/${courseId}`);
  await setPaper(page, author);
  await setRulesAndPublish(page, closesAt);

  await see(page.getByRole('tab', { name: 'Live' }));
  await cloud.functions.idle();
  const candidates = [];
  for (const name of ['Asha Rao', 'Bala Nair', 'Chitra Sen'])
    candidates.push(await newCandidate(cloud, testId, { name }));
  await candidates[0].submit(7);
  await candidates[1].submit(4);
  await tab(page, 'Live');
  await see(section(page, 'Candidates').getByText('Started3Submitted2Writing1Ran out of time0'));
  await page.getByLabel('New notice').fill('Read question 4 again.');
  await button(page, 'Post').click();
  await see(button(page, 'Take down'));
  await button(page, 'Extend the window').click();
  await dialog(page)
    .getByLabel('Closes')
    .fill(writeDateTime(closesAt + MINUTE).slice(0, 16));
  await button(dialog(page), 'Extend').click();
  await dialog(page).waitFor({ state: 'detached' });
  expect((await author.get(`/api/staff/tests/${testId}`)).body.closesAt).toBe(closesAt + MINUTE);

  await advanceTo(cloud, closesAt + 5 * MINUTE);
  await button(page, 'Take down').click();
  await see(page.getByRole('row', { name: /^2 Bala Nair/ }));
  await checkScreen(page, 'test-live');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download results').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    /^\ufeff"Rank".*\n1,"Asha Rao".*\n2,"Bala Nair".*\n3,"Chitra Sen".*\n$/,
  );

  const questionId = (await author.send('GET', `/banks/${testId}`)).body.items[2].id;
  await candidates[1].send('PUT', `/api/question-reports/${questionId}`, {
    reason: 'key',
    text: 'Two are right.',
    testId,
  });
  await button(page, 'Void: Asha Rao').click();
  await dialog(page).getByLabel('Reason').fill('Copied');
  await button(dialog(page), 'Confirm').click();
  await dialog(page).waitFor({ state: 'detached' });
  await advanceTo(cloud, closesAt + 20 * MINUTE);
  await page.reload();
  await see(page.getByRole('row', { name: /^1 Bala Nair/ }));

  await link(page, 'See the challenges').click();
  const report = page.getByRole('article').filter({ hasText: 'Key challenged in Sunday Mock' });
  await button(report, 'Show the options and the key').click();
  await see(report.getByText(/^Key: /));
  await checkScreen(page, 'test-challenge');
  await page.goBack();
  await button(page, 'Sit a preview').click();
  await page.waitForURL(/\/questions\/sunday-mock\?attempt=/i);
  await see(page.getByText('Mock 1', { exact: true }));
});
