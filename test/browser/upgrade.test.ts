import { expect, it, onTestFinished } from 'vitest';
import { button, heading, see, withBrowser } from '#test/browser';
import { openFixture, readFixture } from '../releases/fixture';

const openTab = withBrowser();

it('opens what the released app kept on a phone, and sends the work that it had left unsent', async () => {
  const { browser: kept, work, ...fixture } = readFixture('replies-1.json.gz');
  const cloud = await openFixture(fixture);
  onTestFinished(() => cloud.stop());
  const student = await cloud.logIn('subscriber');
  const login = { name: 'login', value: JSON.stringify({ userId: student.id, accessToken: student.token }) };
  const localStorage = [...kept.localStorage.filter(({ name }) => name !== 'login'), login];
  const storageState = { cookies: [], origins: [{ ...kept, origin: cloud.url, localStorage }] };
  const page = await openTab(cloud.url, { storageState, allow: /ERR_|40[34]|WebSocket/ });
  const read = async (path) => (await student.get(`/api/${path}`)).body;

  await page.route('**/api/**', (route) => route.abort());
  await page.goto('/ec/01-digital-electronics/01-number-systems/02-hexadecimal');
  await see(heading(page, 'Hexadecimal'));
  await see(button(page, 'Completed'));

  await page.unrouteAll();
  await page.goto(work.attemptPath);
  await expect
    .poll(async () => Object.keys((await read(`attempts/${work.openAttemptId}`)).responses))
    .toHaveLength(1);
  await expect
    .poll(() => read('notebook/lectures/ec01_1_2'))
    .toMatchObject({ notes: [{ text: 'Written offline' }] });
  await expect.poll(async () => JSON.stringify(await read('learning/progress'))).toContain('ec01_1_2');

  await page.goto('/local');
  const before = cloud.clock.now();
  await button(page, '+ 1 hour').click();
  await page.waitForURL('**/local#clock');
  expect(cloud.clock.now() - before).toBeGreaterThanOrEqual(3_600_000);
});
