import { describe, expect, it } from 'vitest';
import { DAY } from '#shared/time';
import { button, heading, link, pathOf, PHONE, see, WIDTHS, withBrowser } from '#test/browser';
import { logInBuyer } from '#test/checkout-steps';
import { withDemoCloud } from '#test/demo';
import { buy, newCoupon, order } from '#test/payments';
import { forgetRates } from '#test/rates';
import { checkScreen, checkScreenAtBothWidths } from '#test/screens';

const cloud = withDemoCloud();
const openTab = withBrowser();

const promotion = (page) => page.getByRole('complementary', { name: 'Fuel' });

/** Clicks an input that a user can reach, and says whether it is checked before any timer has run. */
async function checkedOnClick(input) {
  await input.click({ trial: true });
  return input.evaluate((element) => {
    element.click();
    return element.checked;
  });
}

describe.each(WIDTHS)('at %i px', (width) => {
  it('pages through the coin history, which a visitor is asked to log in for', async () => {
    const page = await openTab(cloud.url, { width });
    await page.goto('/coins');
    await see(page.getByText('Log in to see your transactions.'));
    await see(page.getByText('Most Popular'));
    await checkScreen(page, 'coins');

    const student = await logInBuyer(cloud, page);
    for (let count = 0; count < 7; count++) await buy(cloud, student, 'coins100');
    await page.goto('/coins');
    await see(page.getByText('Your balance: 700'));
    await see(page.getByText('Your transaction history will be visible here'));
    await button(page, 'Show more').click();
    const credits = page.getByRole('dialog').getByText('+100');
    await expect.poll(() => credits.count()).toBe(6);
    await checkScreen(page, 'coin-history');
    await button(page, 'Older').click();
    await expect.poll(() => credits.count()).toBe(1);
    expect(await button(page, 'Older').isDisabled()).toBe(true);
  });
});

it('shows a subscriber their Fuel and their badge, and no promotion or second sale', async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  const student = await logInBuyer(cloud, page);
  await page.goto('/');
  await see(promotion(page));
  await buy(cloud, student, 'uranium');
  await promotion(page).waitFor({ state: 'detached' });

  await page.goto('/address?plan=radium');
  await see(page.getByText('Empties on'));
  expect(pathOf(page)).toBe('/fuel');
  expect(await page.getByRole('radio').count()).toBe(11);
  const saved = page.waitForResponse(/badge$/);
  expect(await checkedOnClick(page.getByRole('radio', { name: 'Neon' }))).toBe(true);
  await saved;
  await page.reload();
  expect(await page.getByRole('region', { name: 'Preview' }).locator('title').textContent()).toBe(
    'Neon badge',
  );
  await checkScreenAtBothWidths(page, 'fuel-dashboard');
});

it('opens an order that is older than the first page of purchases, and no other in its place', async () => {
  const page = await openTab(cloud.url, { allow: /status of 404/ });
  const student = await logInBuyer(cloud, page);
  const oldest = await buy(cloud, student, 'thorium');
  const couponCode = await newCoupon(cloud, { percent: 100, usesPerStudent: 100 });
  for (let count = 0; count < 50; count++) {
    await order(student, 'coins500', { couponCode, requestId: crypto.randomUUID() });
    if (count % 20 === 0) await forgetRates(cloud);
  }
  const summary = page.getByRole('region', { name: 'Order summary' });

  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 800 });
    await page.goto(`/purchases?order=${oldest.id}`);
    await see(summary.getByText(oldest.id));
    await page.goto(`/purchases?order=${oldest.id.replace(/.$/, (last) => (last === '0' ? '1' : '0'))}`);
    await see(page.getByText('That order is not among your purchases.'));
    expect(await summary.count()).toBe(0);
  }
  expect(await page.locator(`a[href$="${oldest.id}"]`).count()).toBe(0);
});

it('offers the states of another country, and takes one that is not listed', async () => {
  const page = await openTab(cloud.url);
  const student = await logInBuyer(cloud, page);
  await page.goto('/address?plan=coins100');
  await button(page, 'Edit').click();
  await page.getByLabel('Country', { exact: true }).click();
  await see(page.getByText('Suggested'));
  await checkScreen(page, 'country-picker');
  await page.getByLabel('Search the countries').fill('cana');
  await page.getByRole('option', { name: 'Canada +1' }).click();
  await page.getByLabel('Mobile number').fill('050 123 4567');
  await page.getByLabel('Code', { exact: true }).click();
  await page.getByLabel('Search the countries').fill('971');
  await see(page.getByRole('option', { name: 'United Arab Emirates' }));
  await page.keyboard.press('Enter');
  await expect.poll(() => page.locator('datalist option').allTextContents()).toContain('Ontario');
  await page.getByLabel('State').fill('Somewhere North');
  await page.getByLabel('Pincode').fill('k1a 0b1');
  await button(page, 'Save and next').click();
  await see(page.getByText('IGST 18%'));
  expect((await student.get('/api/me/address')).body.address).toMatchObject({
    country: 'CA',
    number: '+971501234567',
    state: 'Somewhere North',
  });
});

it('quiets the bell and clears the history from the settings', async () => {
  const page = await openTab(cloud.url);
  const student = await logInBuyer(cloud, page);
  await buy(cloud, student, 'coins100');
  await student.post('/api/learning/items/ec01_1_1/open');
  await page.goto('/settings');
  await see(button(page, 'Notifications, 1 unread'));
  expect(await checkedOnClick(page.getByRole('switch', { name: 'Notifications' }))).toBe(false);
  await see(button(page, 'Notifications'));
  await button(page, 'Clear History').click();
  await button(page, 'Accept').click();
  await see(page.getByText('History has been cleared'));
  expect((await student.get('/api/learning/continue')).body.lectures).toEqual([]);
});

it('reminds before Fuel runs out, offers renewal, and shows it empty afterwards', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: /401|WebSocket/ });
  const student = await logInBuyer(cloud, page, { byPassword: true });
  await page.goto('/purchases');
  await see(heading(page, 'No purchases yet'));
  await buy(cloud, student, 'thorium');
  cloud.clock.advance(29 * DAY);
  await cloud.settle();

  await page.goto('/notifications');
  await see(page.locator('main a[href^="/fuel"]'));
  await checkScreen(page, 'notifications');
  await button(page, 'Clear').click();
  await button(page, 'Accept').click();
  await see(heading(page, 'No Notifications!'));

  await page.goto('/fuel');
  await link(page, 'Re-fuel').click();
  await page.getByRole('button', { name: /3 months/ }).click();
  await see(button(page, 'Confirm and next'));

  cloud.clock.advance(2 * DAY);
  await page.goto('/fuel');
  await see(page.getByText('Emptied on'));
  await see(page.getByText('Fuel subscription has expired. Please purchase again to use this feature.'));
  expect(await page.getByRole('radio').first().isDisabled()).toBe(true);
  await checkScreen(page, 'fuel-expired');
});
