import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, it } from 'vitest';
import { transact } from '#functions/platform/table/index';
import { enqueue, findTask, markTaskFailed } from '#functions/platform/tasks/store';
import { DAY } from '#shared/time';
import { button, link, PHONE, see, withBrowser } from '#test/browser';
import { adminOpener } from '#test/console-steps';
import { withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';

const cloud = withDemoCloud();
const openTab = withBrowser();
const openAsAdmin = adminOpener(cloud, openTab);

it('shows the dashboard, counts again, and retries a failed task', async () => {
  const id = 'erased-nobody';
  await cloud.visitor.get('/api/public/search?q=thermodynamics');
  await cloud.run(async () => {
    await transact([enqueue('finishErasure', { userId: 'nobody' }, { id, at: cloud.clock.now() + DAY })]);
    await transact([markTaskFailed(await findTask(id), 'Cognito did not answer.')]);
  });
  await (await cloud.newUser()).post('/api/learning/items/pl02_1_1/open');
  const page = await openAsAdmin('/staff');
  await see(link(page, 'Confirm the legal pages'));
  await see(page.getByRole('row', { name: 'thermodynamics 1' }));
  await button(page, 'Count now').click();
  await see(page.getByText('1 in 7 days'));
  const leaving = page.getByRole('region', { name: 'Where students leave' });
  await see(leaving.locator('.recharts-bar-rectangle path'));
  await see(page.getByRole('row', { name: 'Pay as you go Yours No limit $0' }));
  await see(page.getByRole('row', { name: /^Business 0% .* \$200$/ }));
  await button(page, 'Export everything').click();
  const [file] = await Promise.all([page.waitForEvent('download'), link(page, /^academy-.*\.zip/).click()]);
  expect(Object.keys(unzipSync(readFileSync(await file.path())))).toContain('courses/pl02/course.yaml');
  await checkScreen(page, 'dashboard');
  await leaving.getByText('As a table').click();
  await see(page.getByRole('row', { name: "4. Universal Gates and De Morgan's Laws 2" }));
  await button(page, 'Retry: Finish erasure').click();
  await see(page.getByText('None. Background work'));
  await cloud.settle();
  expect(await cloud.run(() => findTask(id))).toBeUndefined();
});

it('fits each console on a phone', async () => {
  const page = await openAsAdmin('/', { width: PHONE });
  for (const [path, text] of [
    ['dashboard', 'As a table'],
    ['site', 'Meera Iyer'],
    ['site?tab=books', 'Digital Design'],
    ['selling', 'Coin packs'],
    ['selling?tab=coupons', '%'],
    ['people', 'Demo Student'],
  ]) {
    await page.goto(`/staff/${path}`);
    await see(page.getByRole('main').getByText(text));
    expect(await page.getByRole('alert').filter({ hasText: 'Could not load' }).count(), path).toBe(0);
    await checkScreen(page, `staff-${path.replace(/\W+/g, '-')}`);
  }

  expect(await page.getByRole('contentinfo').count()).toBe(0);
  await button(page, 'Menu').click();
  const menu = page.getByRole('navigation', { name: 'Staff' });
  expect(await link(menu, 'People').getAttribute('aria-current')).toBe('page');
  await checkScreen(page, 'staff-menu');
  await link(menu, 'Selling').click();
  await see(page.getByText('Coin packs'));
  await page.goBack();
  await see(page.getByText('Demo Student'));
  await button(page, 'Menu').click();
  await link(menu, 'View the site').click();
  await see(page.getByRole('contentinfo'));
});
