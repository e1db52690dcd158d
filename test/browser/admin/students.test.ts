import { afterAll, beforeAll, expect, it } from 'vitest';
import { button, heading, link, PHONE, see, withBrowser } from '#test/browser';
import { newCloud } from '#test/cloud';
import { adminOpener, dialog, send } from '#test/console-steps';
import { publishSample } from '#test/courses';
import { sentTo } from '#test/inbox';
import { opened } from '#test/products';
import { checkScreenAtBothWidths } from '#test/screens';

let cloud;
beforeAll(async () => (cloud = await newCloud()));
afterAll(() => cloud.stop());
const openTab = withBrowser();

const Reason = 'The exam was put off';

it('imports a sheet, and changes and erases what it gave', async () => {
  const { id } = await publishSample(cloud, (course) => ({ ...course, name: 'Circuits' }));
  const student = await cloud.newUser({ name: 'Mira Fictional' });
  const sheet = [
    'Student Name,Email ID,Mobile No.,Course,Valid till,Batch',
    'Asha Fictional,asha@example.com,98765 43210,Circuits,03/04/2040,Morning',
    'Ravi Fictional,ravi@example.com,98765 43210,Circuits,03/04/2040,Evening',
    `Mira Fictional,${student.email},,Circuits,03/04/2040,Morning`,
    'Dev Fictional,,9.88E+09,Circuits,03/04/2040,Morning',
  ].join('\n');

  const page = await adminOpener(cloud, openTab)('/staff/people', { width: PHONE });
  await see(link(page, 'Mira Fictional'));
  expect(await page.getByRole('tab', { name: 'By product' }).count()).toBe(0);
  await link(page, 'Import students').click();
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'students.csv', mimeType: 'text/csv', buffer: Buffer.from(sheet) });
  await see(page.getByText('Day and month cannot be told apart'));
  await page.getByLabel('Read 03/04/2028').selectOption('day-first');
  await page.getByLabel('Invite by e-mail').check();
  await checkScreenAtBothWidths(page, 'students-check');
  await button(page, 'Import the other rows').click();
  await see(heading(page, 'Imported'));
  await page.reload();
  await see(page.getByRole('row', { name: 'Added 3' }));
  expect(await opened(student, [id])).toEqual([id]);
  await cloud.functions.idle();
  expect(await sentTo(cloud, 'asha@example.com')).toHaveLength(1);

  await link(page, 'See who is waiting').click();
  await see(page.getByRole('row', { name: /Ravi Fictional.*3 April 2040 Invited/ }));
  await checkScreenAtBothWidths(page, 'students-waiting');
  await page.getByLabel('Select Ravi Fictional').check();
  await send(page, 'Erase unclaimed: 1 chosen row', { Reason });
  await page.getByText('Ravi Fictional').waitFor({ state: 'detached' });
  await page.getByLabel('Batch', { exact: true }).selectOption('Morning');
  await send(page, 'Extend: everyone with Circuits in Morning', { Days: '10', Reason });
  await see(page.getByText('Changed 2 rows.'));
  await see(page.getByRole('row', { name: /Asha Fictional.*13 April 2040/ }));

  await page.getByLabel('Show', { exact: true }).selectOption('claimed');
  await link(page, 'Mira Fictional').click();
  await send(page, 'Set last day: Circuits', { 'Last day (optional)': '2039-01-31', Reason });
  await see(dialog(page).getByText('Imported, until 31 January 2039, in Morning'));
  await send(page, 'Withdraw: Circuits', { Reason });
  expect(await opened(student, [id])).toEqual([]);
  await send(page, 'Give a product', { Reason });
  await see(dialog(page).getByText('Given, for life'));
  expect(await opened(student, [id])).toEqual([id]);
  await checkScreenAtBothWidths(page, 'students-person');
});
