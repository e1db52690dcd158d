import { expect, it } from 'vitest';
import { DAY } from '#shared/time';
import { button, link, see, withBrowser } from '#test/browser';
import { adminOpener, dialog, readPublic, send, tab } from '#test/console-steps';
import { withDemoCloud } from '#test/demo';
import { checkScreen } from '#test/screens';

const cloud = withDemoCloud();
const openTab = withBrowser();
const openAsAdmin = adminOpener(cloud, openTab);

it('changes a price, adds a coupon, and gets through a bad week', async () => {
  const subscriber = await cloud.newUser({ fuelDays: 1 });
  const expiry = async () => (await subscriber.get('/api/me')).body.fuel.expiresAt;
  const before = await expiry();
  const page = await openAsAdmin('/staff/selling');
  await see(button(page, 'Keep them'));
  await checkScreen(page, 'selling-plans');
  await send(page, 'Edit: Thorium', { 'Price in rupees': '1,549.50' });
  await send(page, 'Add a pack', { Coins: '250', Name: 'A handful', 'Price in rupees': '199' });
  expect([
    (await readPublic(cloud, 'plans/fuel')).plans[0].price,
    (await readPublic(cloud, 'plans/coins')).plans.at(-1).id,
  ]).toEqual([154_950, 'coins250']);

  await tab(page, 'Coupons');
  await send(
    page,
    'Add a coupon',
    {
      Code: 'holi',
      Description: 'Colours',
      'Last day': '2099-03-31',
    },
    async (form) => {
      await form.getByLabel('Percent off').pressSequentially('7,5');
      await button(form, 'Save').click();
      await see(form.getByText('Write a number, such as 12.5'));
      await form.getByLabel('Percent off').clear();
      await form.getByLabel('Percent off').pressSequentially('7.5');
    },
  );
  await see(page.getByRole('row', { name: 'HOLI 7.5% 0 0 31 March 2099 Unlisted' }));
  await checkScreen(page, 'selling-coupons');
  await link(page, 'HOLI').click();
  await dialog(page).getByLabel('Last day').fill('2020-01-01');
  await checkScreen(page, 'selling-coupon');
  await button(dialog(page), 'Save').click();
  await see(page.getByRole('row', { name: /HOLI.*Expired/ }));

  await tab(page, 'A bad week');
  await send(page, "Extend everyone's Fuel", { Days: '2', Reason: 'An outage' });
  await expect.poll(expiry).toBe(before + 2 * DAY);
  await page.getByRole('switch', { name: 'Pause sales' }).check();
  await button(page, 'Save').click();
  await checkScreen(page, 'selling-trouble');
  await page.goto('/staff/site?tab=notice');
  await page.getByLabel('Notice (optional)').fill('Videos are slow today.');
  await button(page, 'Save').click();
  await see(page.getByRole('complementary', { name: 'Notice' }).getByText('Videos are slow today.'));
  await button(page, 'Save').and(page.locator(':not([data-loading])')).waitFor();
  await page.goto('/coins');
  await see(page.getByText('Sales are paused for now.'));
});

it('checks a screen whose notice has begun to fade', async () => {
  const page = await openAsAdmin('/staff/selling');
  // Behind the notice this tab is blank. Over a table, axe gives no verdict on a faded one.
  await tab(page, 'Coupons');
  await send(page, 'Add a coupon', {
    Code: 'faded',
    'Percent off': '5',
    Description: 'Harvest',
    'Last day': '2099-03-31',
  });
  const notice = page.getByRole('alert').filter({ hasText: 'Saved' });
  // Under the pointer, its time does not run out.
  await notice.hover();
  await notice.evaluate(({ style }) => style.setProperty('opacity', '0.3'));
  await checkScreen(page, 'selling-saved');
  expect(await notice.isVisible()).toBe(true);
});
