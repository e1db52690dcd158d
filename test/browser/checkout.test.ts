import { readFile } from 'node:fs/promises';
import { describe, expect, it, onTestFinished } from 'vitest';
import { saveAddress } from '#functions/accounts/account/store';
import { listPlans, putPlans } from '#functions/commerce/plans/index';
import { transact } from '#functions/platform/table/index';
import { button, heading, link, pathOf, PHONE, see, WIDTHS, withBrowser } from '#test/browser';
import { applyCoupon, billOf, logInBuyer, payByUpi, sandbox } from '#test/checkout-steps';
import { PAID_LECTURE, PAYWALLED, withDemoCloud } from '#test/demo';
import { ADDRESS, changeSetting, coinsOf, fuelOf, newCoupon, order, pay, switchKeys } from '#test/payments';
import { checkScreen } from '#test/screens';
import { registered, submitLogin, videoTime, watch } from '#test/steps';

const cloud = withDemoCloud();
const openTab = withBrowser();

function dropWebhooks() {
  const { settings } = cloud.razorpay.webhooks;
  settings.mode = 'drop';
  onTestFinished(() => void (settings.mode = 'normal'));
}

async function fillAddress(page) {
  await button(page, 'Save and next').click();
  await see(page.getByText('Enter a valid phone number'));
  await see(page.getByText('Enter a valid city pincode'));
  await page.getByLabel('Mobile number').fill('+91 98765-43210');
  await page.getByLabel('Address', { exact: true }).fill('12 Test Road');
  await page.getByLabel('State').selectOption('Uttar Pradesh');
  await page.getByLabel('City').fill('Lucknow');
  await checkScreen(page, 'address');
  await page.getByLabel('Pincode').fill('226001');
  await button(page, 'Save and next').click();
}

describe.each(WIDTHS)('at %i px', (width) => {
  it('goes from a locked lecture through login, address, coupon and payment to watching it, with an invoice', async () => {
    const { email } = await registered(cloud);
    const page = await openTab(cloud.url, { width, allow: PAYWALLED });
    await page.goto(PAID_LECTURE);
    await link(page, 'GET FUEL').click();
    await see(page.getByText('₹499 a month'));
    await checkScreen(page, 'fuel-chooser');
    await page.getByRole('button', { name: /1 month/ }).click();
    await submitLogin(page, email);
    await fillAddress(page);

    await applyCoupon(page, ' welcome15 ');
    await see(heading(page, 'You save ₹74.85'));
    await checkScreen(page, 'coupon-applied');
    await button(page.getByRole('dialog'), 'Continue').click();
    await see(page.getByText('Congratulations! You will get 15% discount with this code'));
    const bill = [
      'Price ₹499.00',
      'Discount (WELCOME15, 15%) −₹74.85',
      'CGST 9% ₹38.17',
      'SGST 9% ₹38.17',
      'Total ₹500.49',
    ];
    expect(await billOf(page)).toEqual(bill);
    await checkScreen(page, 'payment');

    await button(page, 'UPI').click();
    await see(sandbox(page).getByText('₹500.49'));
    expect(await button(sandbox(page), 'Enter a UPI id').count()).toBe(0);
    await checkScreen(page, 'sandbox');
    await button(sandbox(page), 'Pay').click();
    await see(heading(page, 'Payment successful'));
    await expect.poll(() => pathOf(page)).toBe(PAID_LECTURE);
    await watch(page);
    expect(await videoTime(page)).toBeGreaterThan(1);
    await see(page.getByRole('banner').getByText('thorium'));

    await page.goto('/purchases');
    if (width === PHONE) await link(page.getByRole('navigation', { name: 'Orders' }), /Thorium/).click();
    await see(page.getByText('Expires on'));
    expect(await billOf(page)).toEqual(bill);
    const downloading = page.waitForEvent('download');
    await button(page, 'Download invoice').click();
    const invoice = await downloading;
    expect(invoice.suggestedFilename()).toMatch(/\.pdf$/);
    expect((await readFile(await invoice.path())).subarray(0, 5).toString()).toBe('%PDF-');
    await checkScreen(page, 'purchases');
  });
});

it('is declined, retries with the coupon kept, and succeeds', async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  const student = await logInBuyer(cloud, page);
  await page.goto('/address?plan=coins100');
  await see(page.getByText('Pune, Maharashtra 411001'));
  await checkScreen(page, 'address-confirm');
  await button(page, 'Edit').click();
  await button(page, 'Cancel').click();
  await button(page, 'Edit').click();
  await button(page, 'Save and next').click();
  await see(button(page, 'UPI'));
  await page.goBack();
  await see(button(page, 'Edit'));
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await button(page, 'Confirm and next').click();
  await page.getByRole('button', { name: /Use WELCOME15/ }).click();
  await button(page.getByRole('dialog'), 'Continue').click();
  await page.reload();
  await see(page.getByText('Discount (WELCOME15'));
  const bill = await billOf(page);

  await button(page, 'Card').click();
  await button(sandbox(page), 'Fail payment').click();
  const reason = await sandbox(page).getByRole('alert').filter({ hasText: /\w/ }).textContent();
  await button(sandbox(page), 'Close').click();
  await see(heading(page, 'Payment not completed'));
  await see(page.getByText(reason));
  await checkScreen(page, 'payment-failed');
  expect(await coinsOf(student)).toBe(0);

  await link(page, 'Retry').click();
  await see(page.getByText(`did not go through: ${reason}`));
  await expect.poll(() => billOf(page)).toEqual(bill);
  await checkScreen(page, 'payment-retry');
  await payByUpi(page);
  await see(page.getByText('100 coins have been added to your account.'));
  await checkScreen(page, 'plan-activated');
  await link(page, 'View details').click();
  await see(page.getByText('Your balance: 100'));
});

it('succeeds in the same window after a decline, with no webhook and no socket', async () => {
  dropWebhooks();
  const page = await openTab(cloud.url);
  await page.routeWebSocket(/./, (socket) => socket.close());
  await logInBuyer(cloud, page);
  await page.goto('/payment?plan=uranium');
  await button(page, 'Netbanking').click();
  await button(sandbox(page), 'Fail payment').click();
  await see(sandbox(page).getByRole('alert').filter({ hasText: /\w/ }));
  await button(sandbox(page), 'Pay').click();
  await see(heading(page, 'Plan activated'));
  await expect.poll(() => page.getByRole('banner').textContent()).toContain('Uranium');
});

it.each([
  ['Close', 'Cancelled by customer.'],
  ['Time out', 'Checkout timed out.'],
])('says what happened on %s, also after a reload', async (action, message) => {
  const page = await openTab(cloud.url);
  const student = await logInBuyer(cloud, page);
  await page.goto('/payment?plan=thorium');
  await button(page, 'Wallet').click();
  await button(sandbox(page), action).click();
  await see(page.getByText(message));
  await page.reload();
  await see(page.getByText(message));
  expect(await fuelOf(student)).toBeNull();
});

it('grants a payment whose tab was closed at once, and tells the tab that is still open', async () => {
  const home = await openTab(cloud.url, { allow: /ERR_FAILED/ });
  const student = await logInBuyer(cloud, home);
  await home.goto('/');
  await see(link(home, '0 coins'));
  const page = await home.context().newPage();
  await page.route('**/api/orders/ORD*/confirm', () => page.close());
  await page.goto('/payment?plan=coins500');
  await button(page, 'UPI').click();
  await Promise.all([page.waitForEvent('close'), button(sandbox(page), 'Pay').click({ noWaitAfter: true })]);

  await see(link(home, '500 coins'));
  await home.getByRole('button', { name: /Notifications, \d unread/ }).click();
  await see(home.locator('#notifications-popup a'));
  await checkScreen(home, 'notifications-popup');
  expect(await coinsOf(student)).toBe(500);
});

it('pays without pop-ups, by way of the callback address', async () => {
  dropWebhooks();
  const page = await openTab(cloud.url, {
    width: PHONE,
    userAgent: 'Mozilla/5.0 (Linux; Android 14; wv) Instagram',
  });
  await logInBuyer(cloud, page);
  await page.goto(`/payment?plan=thorium&next=${PAID_LECTURE}`);
  expect(await page.getByLabel('Pay without pop-ups').isChecked()).toBe(true);
  const returned = page.waitForRequest(/\/return$/);
  await payByUpi(page);
  expect((await returned).method()).toBe('POST');
  await expect.poll(() => pathOf(page)).toBe(PAID_LECTURE);
});

it('offers a retry to someone who comes back without having paid, by UPI id on an iPhone', async () => {
  const page = await openTab(cloud.url, {
    userAgent: 'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)',
  });
  const { orderId } = await order(await logInBuyer(cloud, page), 'thorium');
  await page.goto(`/confirm-payment?order=${orderId}`);
  await see(page.getByText('No payment has reached us for this order.'));
  await link(page, 'Retry').click();
  await button(page, 'UPI').click();
  await button(sandbox(page), 'Enter a UPI id').click();
  await see(heading(page, 'Payment successful'));
  expect(page.url()).toContain(orderId);
});

it('refuses bad coupons and GSTINs, taxes by the GSTIN, and skips the gateway when nothing is due', async () => {
  const page = await openTab(cloud.url, { allow: /status of 4\d\d.*orders\/quote/ });
  const student = await logInBuyer(cloud, page, { state: 'Uttar Pradesh' });
  await page.goto('/payment?plan=thorium');
  await applyCoupon(page, '');
  await see(page.getByText('Invalid coupon code. Please try another code'));
  await applyCoupon(page, 'LASTYEAR');
  await see(page.getByText('Coupon code expired. Please use another code'));

  await button(page, 'Have a GST number?').click();
  await page.getByLabel('GSTIN', { exact: true }).fill('27AAPFU0939F1ZW');
  await button(page, 'Add GSTIN').click();
  await see(page.getByText('GSTIN is incorrect.'));
  await checkScreen(page, 'payment-errors');
  await page.getByLabel('GSTIN', { exact: true }).fill('27aapfu0939f1zv');
  await button(page, 'Add GSTIN').click();
  await see(page.getByText('GSTIN number has been added.'));
  await page.reload();
  await see(page.getByText('GSTIN number has been added.'));
  expect(await billOf(page)).toEqual(['Price ₹499.00', 'IGST 18% ₹89.82', 'Total ₹588.82']);

  await applyCoupon(page, 'SCHOLAR100');
  await button(page.getByRole('dialog'), 'Continue').click();
  await button(page, 'Complete the order').click();
  await see(heading(page, 'Payment successful'));
  expect(await fuelOf(student)).toMatchObject({ plan: 'thorium' });
});

it('keeps the coupon and the GSTIN over a visit to the address, until they are paid with', async () => {
  const page = await openTab(cloud.url);
  await logInBuyer(cloud, page);
  await page.goto('/address?plan=coins500');
  await button(page, 'Confirm and next').click();
  await button(page, 'Have a GST number?').click();
  const plain = await billOf(page);
  await page.getByLabel('GSTIN', { exact: true }).fill('27AAPFU0939F1ZV');
  await button(page, 'Add GSTIN').click();
  await see(page.getByText('GSTIN number has been added.'));
  await applyCoupon(page, await newCoupon(cloud, { usesPerStudent: 2 }));
  await button(page.getByRole('dialog'), 'Continue').click();
  const discounted = await billOf(page);
  expect(discounted).not.toEqual(plain);

  for (const goBack of [() => page.goBack(), () => page.getByRole('button', { name: /Address/ }).click()]) {
    await goBack();
    await button(page, 'Confirm and next').click();
    await see(page.getByText('GSTIN number has been added.'));
    expect(await billOf(page)).toEqual(discounted);
  }

  await payByUpi(page);
  await page.goto('/payment?plan=coins500');
  await see(button(page, 'Have a GST number?'));
  expect(await billOf(page)).toEqual(plain);
});

it('shows a pack that has changed before ordering it, and places a free order once over a lost reply', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: /ERR_FAILED|status of 409/ });
  const student = await logInBuyer(cloud, page);
  await page.goto('/payment?plan=coins5000');
  await applyCoupon(page, await newCoupon(cloud, { percent: 100, usesPerStudent: 3 }));
  await button(page.getByRole('dialog'), 'Continue').click();
  await see(page.getByText('Pack of 5000 coins'));
  const plans = await cloud.run(listPlans);
  const savePlans = (saved) => cloud.run(() => transact([putPlans(saved)]));
  await savePlans(
    plans.map((plan) => (plan.id === 'coins5000' ? { ...plan, name: 'Mega', coins: 4000 } : plan)),
  );
  onTestFinished(() => savePlans(plans));
  await button(page, 'Complete the order').click();
  await see(page.getByText('The offer has changed, and is now Mega (4000 coins).'));
  await see(page.getByText('Pack of 4000 coins'));
  await checkScreen(page, 'payment-changed');

  await page.route('**/api/orders', (route) => route.fetch().then(() => route.abort()));
  await button(page, 'Complete the order').click();
  await expect.poll(() => coinsOf(student)).toBe(4000);
  await page.unrouteAll({ behavior: 'wait' });
  await page.reload();
  await button(page, 'Complete the order').click();
  await see(heading(page, 'Payment successful'));
  expect(await coinsOf(student)).toBe(4000);
});

it('asks for a saved name again if the invoice cannot print it', async () => {
  const page = await openTab(cloud.url, { width: PHONE, allow: /status of 400/ });
  const { id } = await logInBuyer(cloud, page);
  const address = { ...ADDRESS, name: 'عائشہ', countryName: 'India', phone: '+919876543210' };
  await cloud.run(() => transact([saveAddress(id, address)]));
  await page.goto('/payment?plan=coins100');
  await see(page.getByText('in the name. Please write it in English letters.'));
  await checkScreen(page, 'address-unprintable');
  await page.getByLabel('Name').fill('Ayesha');
  await button(page, 'Save and next').click();
  await see(button(page, 'UPI'));
  expect(pathOf(page)).toBe('/payment');
});

it('tells a student who is not a tester, before any form, that sales have not opened', async () => {
  changeSetting(cloud, 'TESTERS', '[]');
  onTestFinished(() => changeSetting(cloud, 'TESTERS', '"everyone"'));
  const page = await openTab(cloud.url, { width: PHONE });
  await logInBuyer(cloud, page);
  await page.goto('/fuel');
  await see(page.getByText('Sales have not opened yet.'));
  expect(await page.getByRole('button', { name: /1 month/ }).isDisabled()).toBe(true);
  await page.goto('/address?plan=thorium');
  await see(heading(page, 'Checkout is not open'));
  await checkScreen(page, 'checkout-closed');
});

it('promises no review of a test payment that was made after the academy went live', async () => {
  const page = await openTab(cloud.url, { width: PHONE });
  const opened = await order(await logInBuyer(cloud, page), 'radium');
  switchKeys(cloud, 'live');
  onTestFinished(() => switchKeys(cloud, 'test'));
  await pay(cloud, opened);
  await page.goto(`/confirm-payment?order=${opened.orderId}`);
  await see(heading(page, 'Payment not completed'));
  await see(page.getByText('That was a test payment'));
  await see(link(page, 'Retry'));
  await page.goto('/purchases');
  await see(link(page, 'Test payment, nothing bought'));
  expect(await page.getByText('Under review').count()).toBe(0);
});

it('says when the checkout cannot be loaded, and works on the next try', async () => {
  const page = await openTab(cloud.url, { allow: /ERR_FAILED/ });
  const student = await logInBuyer(cloud, page);
  await page.route('**/local/razorpay/checkout.js', (route) => route.abort());
  await page.goto('/payment?plan=coins100');
  await button(page, 'UPI').click();
  await see(page.getByText('The checkout failed to load. Are you online?'));
  await page.unrouteAll();
  await payByUpi(page);
  expect(await coinsOf(student)).toBe(100);
});
