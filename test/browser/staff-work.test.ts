import { expect, it } from 'vitest';
import { button, heading, link, pathOf, see, withBrowser } from '#test/browser';
import { FIRST_LECTURE, withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';
import { arriveAs } from '#test/steps';

const EDITOR = '/staff/courses/ec01';

const cloud = withDemoCloud();
const openTab = withBrowser();

async function openAsAdmin(path, options) {
  const [page, admin] = [
    await openTab(cloud.url, options),
    await cloud.newUser({ name: 'Meera', roles: ['admin'] }),
  ];
  await arriveAs(page, admin, path);
  return page;
}

const answer = (page, choice) =>
  button(page.getByRole('dialog', { name: 'Leave without saving?' }), choice).click();

it('asks before Escape, a link, a tab or Back drops unsaved edits in the studio', async () => {
  const page = await openAsAdmin(EDITOR);
  const name = page.getByLabel('Name');
  await link(page, 'Binary Numbers').click();
  await page.getByRole('dialog').getByLabel('Name').fill('Unsaved');
  await page.keyboard.press('Escape');
  await checkScreen(page, 'unsaved-edits');
  await answer(page, 'No');
  expect(await page.getByRole('dialog').getByLabel('Name').inputValue()).toBe('Unsaved');
  await button(page, 'Close').click();
  await answer(page, 'Leave');
  await page.getByRole('dialog').waitFor({ state: 'detached' });

  await page.getByRole('tab', { name: 'Details' }).click();
  await page.getByLabel('Description').fill('Saved');
  await button(page, 'Save').click();
  await see(page.getByRole('status').getByText('Saved', { exact: true }));
  await name.fill('Unsaved');
  await button(page, 'Publish').click();
  await see(page.getByText('You have unsaved edits'));
  await button(page, 'Cancel').click();
  await link(page, 'Preview').click();
  await answer(page, 'No');
  await expect.poll(() => page.evaluate(() => sessionStorage.getItem('preview'))).toBeNull();
  await link(page, 'Audit log').click();
  await answer(page, 'No');
  await page.getByRole('tab', { name: 'Outline' }).click();
  await answer(page, 'No');
  await page.evaluate(() => history.back());
  await answer(page, 'No');
  expect([pathOf(page), await name.inputValue()]).toEqual([EDITOR, 'Unsaved']);
  await page.evaluate(() => history.back());
  await answer(page, 'Leave');
  await see(link(page, 'Binary Numbers'));
  await page.getByRole('tab', { name: 'Details' }).click();
  expect(await name.inputValue()).toBe('Digital Electronics');
});

it("lets an admin remove any comment, and tells of it in the audit log, by India's clock", async () => {
  const student = await cloud.newUser({ name: 'Zoë Fernandes' });
  await student.post('/api/comments/ec01_1_1', { text: 'Buy my notes <b>' });
  const page = await openAsAdmin(FIRST_LECTURE, { timezoneId: 'Pacific/Kiritimati' });
  const comment = page.getByRole('article', { name: "Zoë Fernandes's comment" });
  await button(comment, 'Delete').click();
  await button(page.getByRole('dialog'), 'Delete').click();
  await comment.waitFor({ state: 'detached' });

  await page.goto('/staff/audit?q=zoe');
  await see(
    page.getByText('Meera removed a comment by Zoë Fernandes on “Binary Numbers” in Digital Electronics'),
  );
  await see(page.getByText('“Buy my notes <b>”'));
  expect(await page.getByRole('row').count()).toBe(2);
  await checkScreen(page, 'audit-log');
  await link(page, 'Zoë Fernandes').click();
  await see(heading(page, 'Zoë Fernandes'));

  await student.post('/api/support/messages', { id: crypto.randomUUID(), text: 'Why?' });
  const [{ sentAt }] = (await student.get('/api/support/messages')).body.items;
  const inIndia = new Date(sentAt).toLocaleTimeString('en-IN', {
    timeStyle: 'short',
    timeZone: 'Asia/Kolkata',
  });
  await page.goto('/staff/support');
  await see(page.getByText(`${inIndia} IST`));
});
