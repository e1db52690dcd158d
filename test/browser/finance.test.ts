import { readFileSync } from 'node:fs';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { invoiceFileKey } from '#functions/commerce/orders/invoices/model';
import { loadInvoice } from '#functions/commerce/orders/invoices/store';
import { loadOrRenderPdf } from '#functions/commerce/orders/invoices/tasks';
import { deleteFilesUnder } from '#functions/platform/files';
import { seedMonth } from '#infra/local/demo/month';
import { addMonths, monthName } from '#shared/finance/periods';
import { istMonth } from '#shared/time';
import { button, link, PHONE, see, withBrowser } from '#test/browser';
import { newCloud } from '#test/cloud';
import { newClerk, rowsOf, sandboxExport } from '#test/finance';
import { buy, coinsOf, newBuyer, stored, switchKeys } from '#test/payments';
import { opened, sellCourse } from '#test/products';
import { checkScreen } from '#test/screens';
import { arriveAs } from '#test/steps';

const openTab = withBrowser();

let cloud, month, planted, clerk;
beforeAll(async () => {
  cloud = await newCloud();
  month = addMonths(istMonth(cloud.clock.now()), -1);
  planted = await seedMonth(cloud, { month, orders: 24, ofEachKind: 1 });
  clerk = await newClerk(cloud);
});
afterAll(() => cloud.stop());

async function asFinance(options) {
  const page = await openTab(cloud.url, options);
  const user = await cloud.newUser({ name: 'Test Accountant', roles: ['finance'] });
  await arriveAs(page, user, `/staff/finance?month=${month}`);
  return page;
}

async function confirm(scope, yes, reason) {
  await scope.getByLabel(/^(Reason|Note)/).fill(reason);
  await button(scope, yes).click();
  await button(scope, yes).waitFor({ state: 'detached' });
}

async function downloaded(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), bytes: readFileSync(await file.path()) };
}

const tab = (page, name) => page.getByRole('tab', { name });

it("records a college's transfer on a phone, hands out its seats, and cancels it", async () => {
  const [courseId, student] = [await sellCourse(cloud), await cloud.newUser()];
  const page = await asFinance({ width: PHONE, allow: /400.*offline-quotes|409.*\/document/ });
  await tab(page, 'Offline sales').click();
  await button(page, 'Record a sale').click();
  const form = page.getByRole('dialog', { name: 'Record a sale' });
  await form.getByLabel('Product', { exact: true }).selectOption(courseId);
  await form.getByLabel('State').selectOption('Maharashtra');
  const typed = {
    Seats: '3',
    'Amount in rupees, for all seats': '1,18,000',
    Reference: 'UTR0001',
    "Buyer's name": 'Example College',
    Address: '1 College Road',
    City: 'Pune',
    'PIN code': '4110',
  };
  for (const [label, text] of Object.entries(typed)) await form.getByLabel(label, { exact: true }).fill(text);
  await button(form, 'Review').click();
  await see(form.getByText('Use six digits'));
  await form.getByLabel('PIN code').fill('411001');
  await button(form, 'Review').click();
  await see(page.getByText(/of which ₹18,000 is GST/));
  await checkScreen(page, 'offline-review');
  await button(page, 'Issue the invoice').dblclick();

  const drawer = page.getByRole('dialog', { name: 'Offline sale' });
  expect((await downloaded(page, /^TST.*\(PDF\)/)).name).toMatch(/\.pdf$/);
  await button(drawer, 'Give seats').click();
  await page.getByLabel('People').fill(`Name\tEmail\nAsha\t${student.email}\nRavi\t90000 00077`);
  await button(page, 'Give the seats').click();
  await see(drawer.getByText('1 claimed, 1 waiting, 1 free'));
  const [{ Code }] = rowsOf((await downloaded(page, 'Download 1 code')).bytes);
  await see(drawer.getByText(Code));
  await checkScreen(page, 'offline-sale');
  expect(await opened(student, [courseId])).toEqual([courseId]);

  await button(drawer, 'Cancel the sale').click();
  await confirm(drawer, 'Issue the credit note', 'Returned');
  await see(drawer.getByText('Cancelled'));
  await cloud.functions.idle();
  expect([await opened(student, [courseId]), (await clerk.all('/offline-sales')).length]).toEqual([[], 1]);
  await button(drawer, 'Close').click();
  await checkScreen(page, 'offline-sales');
  await page.goto(`${cloud.url}/staff/finance/reports?month=${addMonths(month, 1)}`);
  await see(page.getByText('Courses and bundles'));
  await checkScreen(page, 'product-revenue');
});

it('finds a captured but ungranted payment, grants it, refunds another, and closes and exports the month', async () => {
  const student = await newBuyer(cloud);
  const paid = await buy(cloud, student, 'coins100');
  const page = await asFinance();
  const drawer = page.getByRole('dialog');

  await page.getByText('Uploaded exports').click();
  const buffer = Buffer.from(await sandboxExport(cloud, month));
  await page
    .getByLabel('Settlement export')
    .setInputFiles({ name: 'recon.csv', mimeType: 'text/csv', buffer });
  await see(button(page, 'Remove recon.csv'));
  await button(page, 'Reconcile').click();
  await see(page.getByText('10 open', { exact: true }));
  await checkScreen(page, 'finance-month-end');

  await link(page, 'Captured, not granted').click();
  await button(drawer, 'Grant').click();
  await see(drawer.getByText(/^Quoted/));
  await checkScreen(page, 'finance-difference');
  await confirm(drawer, 'Grant the purchase', 'The webhook was lost');
  await see(page.getByText('9 open', { exact: true }));
  await see(drawer.getByText('The purchase has since been granted.'));
  expect(
    await drawer
      .getByText(/has nothing/)
      .or(button(drawer, 'Refund'))
      .count(),
  ).toBe(0);
  await button(drawer, 'Close').click();
  const { subject } = planted.find(({ kind }) => kind === 'capturedNotGranted');
  expect(await stored(cloud, 'capture', { id: subject })).toMatchObject([{ granted: true }]);

  await link(page, 'Granted, not captured').click();
  await button(drawer, 'Withdraw').click();
  await confirm(drawer, 'Withdraw the purchase', 'It was never paid');
  await see(page.getByText('8 open', { exact: true }));
  await button(drawer, 'Close').click();

  await link(page, 'Paid twice').click();
  await button(drawer, 'Refund').click();
  await drawer.getByLabel('Amount in rupees').fill('10');
  await confirm(drawer, 'Send the refund', 'A part for now');
  await see(drawer.getByText('Only ₹10 of it has gone back.'));
  await see(drawer.getByText(/^A student is owed this money/));
  expect(await button(drawer, 'Resolve with a note').count()).toBe(0);
  await checkScreen(page, 'finance-difference-owed');
  await button(drawer, 'Close').click();

  await link(page, 'Not yet settled').click();
  await button(drawer, 'Resolve with a note').click();
  await drawer.getByLabel(/^Note/).fill('Razorpay is holding it');
  await button(drawer, 'Resolve').click();
  await see(drawer.getByText(/^Resolved by/));
  await button(drawer, 'Close').click();

  await tab(page, 'Payments').click();
  await page.getByLabel('Find an order or a webhook').fill(student.email);
  await link(page, 'Test Student').click();
  await button(drawer, 'Refund').click();
  await drawer.getByLabel('Amount in rupees').fill('58.41');
  await confirm(drawer, 'Send the refund', 'Bought too many');
  await see(drawer.getByText(/Took back 50 coins/));
  await link(drawer, 'Webhook payment.captured').click();
  await button(drawer, 'Replay').click();
  await see(drawer.getByText(/: duplicate$/));

  await clerk.settleDifferences(month);
  await page.goto(`/staff/finance?month=${month}`);
  await button(page, `Close ${monthName(month)}`).click();
  await confirm(page, 'Close it for good', 'Agreed with the bank');
  await see(page.getByText(/^Closed by Test Accountant/));

  // By a new load, so that no notice is fading while colours are checked.
  await page.goto(`/staff/finance/reports?month=${month}`);
  await see(page.getByText('Closed and frozen'));
  await see(page.locator('.recharts-bar-rectangle path'));
  await checkScreen(page, 'finance-reports');
  const { name, bytes } = await downloaded(page, 'The whole month (ZIP)');
  const files = unzipSync(bytes);
  expect(name).toBe(`test-month-${month}.zip`);
  expect(rowsOf(files['sales.csv']).map(({ Payment }) => Payment)).toContain(subject);
  expect(Object.keys(files)).toContain('gstr1/b2cs.csv');

  const phone = await openTab(cloud.url, { width: PHONE });
  await arriveAs(phone, student, `/purchases?order=${paid.id}`);
  await see(phone.getByText('Refunded in part: ₹58.41'));
  expect((await downloaded(phone, /^Credit note TCN/)).name).toMatch(/^TCN-.*\.pdf$/);
  await checkScreen(phone, 'purchase-refunded');
});

it('fits a phone', async () => {
  const page = await asFinance({ width: PHONE });
  await page.getByText(/\d+ bank transfers from Razorpay/).click();
  await checkScreen(page, 'finance-month-end');

  const phone = page.viewportSize();
  await page.setViewportSize({ ...phone, width: 960 });
  await see(page.getByRole('navigation', { name: 'Staff' }));
  const transfers = page.getByRole('region', { name: 'Bank transfers' });
  expect(await transfers.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
  await page.setViewportSize(phone);

  await tab(page, 'Payments').click();
  await page.getByLabel('Day', { exact: true }).fill(`${month}-02`);
  await page.getByRole('table', { name: 'Deliveries' }).getByRole('link', { name: /^2 / }).first().click();
  await link(page, 'See the timeline').click();
  await see(page.getByText(/^Quoted/));
  await checkScreen(page, 'finance-timeline');
  await button(page, 'Close').click();
  await checkScreen(page, 'finance-webhooks');

  await tab(page, 'Reports').click();
  await page.getByRole('region', { name: 'Revenue by plan', exact: true }).getByText('Table').click();
  await see(page.getByRole('cell', { name: 'Thorium' }));
  await checkScreen(page, 'finance-reports');

  await page.goto('/staff/audit?q=payment.grant');
  await see(page.getByRole('cell', { name: /The webhook was lost/ }));
  expect(await page.getByRole('row').count()).toBe(2);
  await checkScreen(page, 'finance-audit');
});

it('waits for the PDF of an invoice that is still being drawn', async () => {
  const { id, invoice } = await buy(cloud, await newBuyer(cloud), 'coins100');
  await cloud.run(() => deleteFilesUnder(invoiceFileKey(invoice.number)));
  const page = await openTab(cloud.url, { allow: /409.*\/document/ });
  await arriveAs(page, await cloud.newUser({ roles: ['finance'] }), `/staff/finance?timeline=${id}`);

  const refused = page.waitForResponse((reply) => reply.status() === 409);
  const file = downloaded(page, /^Tax Invoice/);
  await refused;
  expect(await button(page, /^Tax Invoice/).isDisabled()).toBe(true);
  await see(button(page, /^Tax Invoice/).locator('.mantine-Loader-root'));
  await cloud.run(async () => loadOrRenderPdf(await loadInvoice(invoice.number)));

  expect((await file).bytes.toString('latin1')).toMatch(/^%PDF-/);
});

it('corrects the GSTIN of an invoice', async () => {
  const { id } = await buy(cloud, await newBuyer(cloud), 'coins100');
  const page = await asFinance();
  const drawer = page.getByRole('dialog');
  await tab(page, 'Payments').click();
  await page.getByLabel('Find an order or a webhook').fill(id);
  await link(page, 'Test Student').click();

  await button(drawer, 'Correct GSTIN or state').click();
  await drawer.getByLabel('GSTIN').fill('27AAPFU0939F1ZV');
  await drawer.getByLabel('Legal name').fill('Example Traders');
  await confirm(drawer, 'Issue the new invoice', 'The buyer is a business');

  await see(button(drawer, /^Credit Note/));
  expect(await button(drawer, /^Tax Invoice/).count()).toBe(2);
  await see(drawer.getByText('27AAPFU0939F1ZV'));

  // The tab drops the search, and the box follows.
  await button(drawer, 'Close').click();
  await tab(page, 'Payments').click();
  await expect.poll(() => page.getByLabel('Find an order or a webhook').inputValue()).toBe('');
});

it('takes a refund as it is typed, and itemises what is brought forward', async () => {
  const { id, paymentId } = await buy(cloud, await newBuyer(cloud), 'radium');
  await clerk.reconcile(addMonths(month, 1));
  const page = await asFinance();
  await page.goto(`/staff/finance?month=${addMonths(month, 1)}`);
  await page.getByText('Left unsettled by the month before').scrollIntoViewIfNeeded();
  await checkScreen(page, 'finance-brought-forward');

  await page.goto(`/staff/finance?timeline=${id}`);
  const drawer = page.getByRole('dialog');
  const amount = drawer.getByLabel('Amount in rupees');
  await button(drawer, 'Refund').click();
  await amount.fill('13,02');
  await amount.blur();
  await see(drawer.getByText('Write a number, such as 12.5'));
  expect(await amount.inputValue()).toBe('13,02');
  await checkScreen(page, 'finance-refund');
  await amount.fill('1,302.89');
  await confirm(drawer, 'Send the refund', 'Asked for it');
  expect(await stored(cloud, 'reversal', { paymentId })).toMatchObject([{ amount: 130_289 }]);
});

it('undoes a refund that the bank sent back, from its alert', async () => {
  const student = await newBuyer(cloud);
  const { paymentId } = await buy(cloud, student, 'coins500');
  const { reversals, webhooks } = cloud.razorpay;
  await webhooks.send((await reversals.refund(paymentId)).webhooks);
  await cloud.functions.idle();
  await webhooks.send((await reversals.returnRefund(paymentId)).webhooks);
  const page = await asFinance();
  await link(page, 'Refund of ₹529.82').click();
  await button(page, 'Undo the refund of ₹529.82').click();
  await checkScreen(page, 'finance-undo');
  await confirm(page.getByRole('dialog'), 'Undo it in the books', 'The account is closed');
  expect(await coinsOf(student)).toBe(500);
});

it('offers to take test purchases back once the keys are live', async () => {
  const student = await newBuyer(cloud);
  await buy(cloud, student, 'coins100');
  switchKeys(cloud, 'live');
  onTestFinished(() => switchKeys(cloud, 'test'));
  const page = await asFinance({ width: PHONE });
  await button(page, 'Take them back').click();
  await checkScreen(page, 'finance-test-purchases');
  await confirm(page, 'Take them all back', 'We are live');
  await page.getByText('Purchases from before going live').waitFor({ state: 'detached' });
  expect(await coinsOf(student)).toBe(0);
});

it('counts a single payment in the singular', async () => {
  const quiet = await newCloud();
  onTestFinished(() => quiet.stop());
  await buy(quiet, await newBuyer(quiet), 'coins100');
  const thisMonth = istMonth(quiet.clock.now());
  await (await newClerk(quiet)).reconcile(thisMonth);
  const page = await openTab(quiet.url);
  await arriveAs(page, await quiet.newUser({ roles: ['finance'] }), `/staff/finance?month=${thisMonth}`);

  expect(await page.getByText(/^Compared /).textContent()).toMatch(/^Compared 1 payment on /);
});
