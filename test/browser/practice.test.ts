import { expect, it } from 'vitest';
import { button, heading, link, PHONE, see, withBrowser } from '#test/browser';
import { newCloud } from '#test/cloud';
import { dialog, tab } from '#test/console-steps';
import { importQuestions } from '#test/library';
import { subjectTable } from '#test/practice';
import { checkScreen } from '#test/screens';
import { arriveAs } from '#test/steps';

const openTab = withBrowser();

const WRONG = 'A wrong option that is long enough to need the whole width of a phone';

const choose = (page, text) =>
  page.getByRole('region', { name: 'Question' }).getByText(text, { exact: true }).click();

it('opens a subject, which a student practises, finds in their report and reports a mistake in', async ({
  onTestFinished,
}) => {
  const cloud = await newCloud();
  onTestFinished(() => cloud.stop());
  await importQuestions(
    cloud,
    subjectTable('Algorithms', ['Graphs', 'Trees']).replaceAll(',wrong,', `,${WRONG},`),
  );
  const page = await openTab(cloud.url, { width: PHONE, allow: /WebSocket|ERR_FAILED/ });
  await arriveAs(page, await cloud.newUser(), '/practice');
  await see(heading(page, /not found/i));

  const staff = await openTab(cloud.url, { width: PHONE, allow: /WebSocket/ });
  await arriveAs(staff, await cloud.newUser({ roles: ['author'] }), '/staff/questions?tab=practice');
  await staff.getByLabel('Who may practise Algorithms').selectOption('Free');
  await see(staff.getByText('Every student can then practise 6 questions'));
  await button(dialog(staff), 'Open it').click();
  await dialog(staff).waitFor({ state: 'detached' });
  await checkScreen(staff, 'practice-subjects');

  // Interception turns off the browser's cache, which would keep the list of subjects for 30 seconds.
  let hasLostReply = false;
  await page.route('**/answers/*', async (route) => {
    if (hasLostReply) return route.continue();
    hasLostReply = true;
    await route.fetch();
    return route.abort();
  });
  await page.reload();
  await page.getByRole('checkbox', { name: /Graphs/ }).check();
  await page.getByLabel('From year').selectOption('2021');
  await see(page.getByText('2 questions match'));
  await checkScreen(page, 'practice-choices');
  await button(page, 'Start').dblclick();
  await choose(page, WRONG);
  await expect.poll(() => page.getByText('SECRET').count()).toBe(0);
  await button(page, 'Check').click();
  await see(page.getByText('SECRET'));
  await page.reload();
  await see(heading(page, 'Question 1: Not quite'));
  const [text, verdict] = await Promise.all(
    [WRONG, 'Your mistake'].map((each) => page.getByText(each).boundingBox()),
  );
  expect(verdict.y).toBeGreaterThanOrEqual(text.y + text.height);
  await button(page, 'Bookmark').click();
  await checkScreen(page, 'practice-solution');
  await button(page, 'Report a mistake').click();
  await dialog(page).getByLabel('What is wrong?').fill('<b>A</b> is right');
  await button(dialog(page), 'Send').click();
  await button(page, 'Next').click();
  await choose(page, 'right');
  await button(page, 'Check').click();
  await button(page, 'See summary').click();
  await see(page.getByText('1 of 2 right'));

  await link(page, 'Topic report').click();
  const graphs = page.getByRole('article', { name: 'Graphs' });
  await see(graphs.getByText('Accuracy 50%'));
  await see(graphs.getByText('2 of 3 seen'));
  await checkScreen(page, 'practice-report');

  await link(graphs, 'Retry 1 missed').click();
  await see(page.getByRole('radio', { name: 'Bookmarked 1' }));
  await page.getByRole('radio', { name: 'Timed' }).check();
  await button(page, 'Start').click();
  await choose(page, 'right');
  await page.reload();
  await see(button(page, '1, answered'));
  await checkScreen(page, 'practice-timed');
  await button(page, 'Finish').click();
  await button(dialog(page), 'Submit').click();
  await see(page.getByText('1 of 1 right'));

  await tab(staff, 'Reports');
  await see(staff.getByText('<b>A</b> is right'));
  await checkScreen(staff, 'practice-reports');
  await staff.getByLabel('A note for the students').fill('B it is.');
  await button(staff, 'Close as right').click();
  await see(heading(staff, 'No open reports'));
  await cloud.functions.idle();
  await page.goto('/notifications');
  await see(page.getByText('The teacher says: B it is.'));
});
