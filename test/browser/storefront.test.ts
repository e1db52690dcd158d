import { expect, it } from 'vitest';
import { DAY } from '#shared/time';
import { button, heading, link, pathOf, PHONE, see, withBrowser } from '#test/browser';
import { applyCoupon, billOf, payByUpi } from '#test/checkout-steps';
import { adminOpener, dialog, readPublic, send, tab } from '#test/console-steps';
import { COURSE, PAYWALLED, withDemoCloud } from '#test/demo';
import { newClerk } from '#test/finance';
import { ADDRESS, buy, newBuyer } from '#test/payments';
import { offlineSale, sellCourse } from '#test/products';
import { checkScreenAtBothWidths } from '#test/screens';
import { arriveAs, registered, submitLogin } from '#test/steps';

const cloud = withDemoCloud();
const openTab = withBrowser();
const openAsAdmin = adminOpener(cloud, openTab);

const NAME = 'Digital Electronics';
const PAID_NOTES = `${COURSE}/notes/03-karnaugh-maps`;

const pathOfItem = async (id) =>
  (await readPublic(cloud, `courses/${id.split('_')[0]}`)).chapters
    .flatMap(({ items }) => items)
    .find((item) => item.id === id).path;

async function putOnSale(otherId) {
  const page = await openAsAdmin('/staff/selling?tab=products', { width: PHONE });
  const terms = {
    'Price in rupees': '4,999',
    'Struck-out price (optional)': '4000',
    'Seats (optional)': '60',
  };
  await send(page, 'Price a course', terms, async (form) => {
    await form.getByLabel('Course', { exact: true }).selectOption(NAME);
    await form.getByRole('switch', { name: 'The price includes GST' }).check();
    await form.getByLabel('Access', { exact: true }).selectOption('For some days');
    await form.getByLabel('Days', { exact: true }).fill('30');
    await form.getByLabel('Last day of the sale').fill('2090-03-31');
    await button(form, 'Save').click();
    await see(form.getByText('The struck-out price must be higher than the price'));
    await checkScreenAtBothWidths(page, 'selling-product');
    await form.getByLabel('Struck-out price').fill('7999');
  });
  await button(page, 'Add a bundle').click();
  await dialog(page).getByLabel('Name', { exact: true }).fill('GATE Complete');
  await dialog(page).getByLabel('Price in rupees').fill('9000');
  for (const course of [NAME, `Course ${otherId}`]) await dialog(page).getByLabel(course).check();
  await button(dialog(page), 'Save').click();
  await see(page.getByRole('row', { name: /GATE Complete ₹9,000 0 On sale/ }));
  await checkScreenAtBothWidths(page, 'selling-products');

  await tab(page, 'Coupons');
  const coupon = {
    Code: 'flat',
    Description: 'A welcome',
    'Last day': '2099-03-31',
    'Uses in all (optional)': '5',
  };
  await send(page, 'Add a coupon', coupon, async (form) => {
    await form.getByLabel('Kind of discount').selectOption('A flat amount');
    await form.getByLabel('Rupees off').fill('500');
    await form.getByLabel(NAME).check();
  });
  await see(page.getByRole('row', { name: /FLAT ₹500 0 of 5/ }));
  await tab(page, 'Plans');
  await send(page, 'Add a plan', { Months: '2', Name: 'GATE Sprint', 'Price in rupees': '899' }, (form) =>
    form.getByRole('switch', { name: 'The price includes GST' }).check(),
  );
  await page.goto('/fuel');
  await see(page.getByRole('button', { name: /GATE Sprint ₹899 .* GST included/ }));
  await checkScreenAtBothWidths(page, 'fuel-five-plans');
  await page.close();
}

it('sells a visitor one course, which opens alone, and ends at its expiry and on a refund', async () => {
  const otherId = await sellCourse(cloud, { outsideFuel: true });
  const fullId = await sellCourse(cloud, { maxSeats: 1 });
  await buy(cloud, await newBuyer(cloud), fullId);
  await putOnSale(otherId);
  const { email } = await registered(cloud);
  const student = await cloud.newUser({ email });
  await student.put('/api/me/address', ADDRESS);
  const page = await openTab(cloud.url, {
    width: PHONE,
    allow: new RegExp(`${PAYWALLED.source}|40[19]|WebSocket.*Authentication failed`),
  });
  const [locked, opened] = [heading(page, 'Unlock these notes'), button(page, 'Save for offline')];

  await page.goto('/');
  await see(link(page, /Digital Electronics.*₹4,999 instead of ₹7,999 GST included/));
  await page.goto(PAID_NOTES);
  await see(locked);
  await see(link(page, 'Get Fuel'));
  await checkScreenAtBothWidths(page, 'paywall-ways');
  await link(page, 'GATE Complete').click();
  await see(heading(page, `Course ${otherId}`));
  await checkScreenAtBothWidths(page, 'bundle');
  await link(page, NAME).click();
  await see(page.getByText('60 seats left'));
  await see(page.getByText('On sale until 31 March 2090'));
  await checkScreenAtBothWidths(page, 'course-on-sale');

  await button(page, `Buy: ${NAME}`).click();
  await submitLogin(page, email);
  await button(page, 'Confirm and next').click();
  await applyCoupon(page, 'flat');
  await see(heading(page, 'You save ₹500'));
  await button(dialog(page), 'Continue').click();
  const bill = await billOf(page);
  expect([bill[1], bill.at(-1)]).toEqual([
    expect.stringMatching(/^Discount \(FLAT, ₹500 with GST\) −₹423\.7\d$/),
    'Total ₹4,499.00',
  ]);
  await checkScreenAtBothWidths(page, 'payment-course');
  await payByUpi(page);
  await link(page, 'Continue').click();
  await see(page.getByText(/^Yours until/));
  expect(pathOf(page)).toBe(COURSE);
  await checkScreenAtBothWidths(page, 'course-held');
  await button(page, 'Move up: GATE Complete').click();
  await button(page, 'Confirm and next').click();
  await see(page.getByText(`Credit for ${NAME}`));

  await page.goto(await pathOfItem(`${otherId}_2_1`));
  await see(heading(page, 'Unlock this lecture'));
  expect(await page.getByRole('link', { name: 'Get Fuel' }).count()).toBe(0);
  await checkScreenAtBothWidths(page, 'paywall-lecture');
  await page.goto(`/payment?plan=${fullId}`);
  await see(heading(page, 'Sold out'));
  await link(page, 'Go back').click();
  await see(button(page, `Sold out: Course ${fullId}`).and(page.locator(':disabled')));
  const { results } = await readPublic(cloud, `search?q=${otherId}&kind=lecture`);
  expect(results.find(({ id }) => id === `${otherId}_2_1`)).toMatchObject({ paid: true, outsideFuel: true });
  await page.goto(PAID_NOTES);
  await opened.click();
  await see(page.getByText('is saved for offline reading'));

  // The page locks by itself, with no reload.
  cloud.clock.advance(31 * DAY);
  await page.clock.setSystemTime(cloud.clock.now());
  await see(locked);
  const returning = await cloud.newUser({ email });
  await arriveAs(page, returning, '/my-courses');
  await see(page.getByText(/^Ended on/));
  await checkScreenAtBothWidths(page, 'my-courses-ended');
  await page.goto('/downloads');
  await see(heading(page, 'Nothing is saved on this device'));

  await page.goto(PAID_NOTES);
  await button(page, `Renew: ${NAME}`).click();
  await button(page, 'Confirm and next').click();
  await payByUpi(page);
  await see(opened);
  const { paymentId, quote } = (await returning.get('/api/orders')).body.items[0];
  const clerk = await newClerk(cloud);
  expect((await clerk.refund(paymentId, quote.total)).status).toBe(200);
  await see(locked);

  const sale = await clerk.ok('POST', '/offline-sales', offlineSale(cloud, otherId, { seats: 1 }));
  const [{ code }] = (await clerk.ok('GET', `/offline-sales/${sale.id}`)).seats;
  await page.goto(`/redeem?code=${code}`);
  await see(button(page, 'Use this code'));
  await checkScreenAtBothWidths(page, 'redeem');
  await button(page, 'Use this code').click();
  await link(page, 'Start learning').click();
  await see(page.getByText(/^Yours until/));
}, 300_000);
