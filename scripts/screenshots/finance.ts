import { addMonths } from '#shared/finance/periods';
import { istMonth } from '#shared/time';
import { button, capture, dialog, link, type Open, panel, type Scenes } from './browser';

const LAST_MONTH = `?month=${addMonths(istMonth(Date.now()), -1)}`;

async function openReconciledMonth(open: Open, height = 800) {
  const page = await open('finance', `/staff/finance${LAST_MONTH}`, { viewport: { width: 1280, height } });
  const reconcile = button(page, /^Reconcile/);
  if ((await reconcile.textContent()) === 'Reconcile') await reconcile.click();
  await panel(page, 'Money').waitFor();
  return page;
}

export const FINANCE_SCENES: Scenes = {
  'images/reconcile': async (open) => capture(await openReconciledMonth(open, 1000), 'Captured, not granted'),

  async 'images/difference'(open) {
    const page = await openReconciledMonth(open);
    await link(page, 'Captured, not granted').click();
    return capture(page, /^Quoted/);
  },

  'images/money': async (open) =>
    capture(panel(await openReconciledMonth(open, 1400), 'Money'), 'Where it is'),

  async 'images/refund'(open) {
    const page = await open('finance', '/staff/finance/webhooks?q=subscriber@example.com');
    await panel(page, 'Orders').getByRole('link').first().click();
    await button(dialog(page), 'Refund').click();
    await page.getByLabel('Amount in rupees').fill('100');
    await page.getByLabel('Reason').fill('Bought the wrong plan');
    return capture(page, 'Send the refund');
  },

  async 'images/offline-sale'(open) {
    const page = await open('finance', '/staff/finance');
    await page.getByRole('tab', { name: 'Offline sales' }).click();
    await button(page, 'Record a sale').click();
    await dialog(page).getByLabel('Product', { exact: true }).selectOption({ label: 'Data Structures' });
    const typed = { Seats: '60', 'Amount in rupees, for all seats': '1,18,000', Reference: 'UTR0001' };
    for (const [label, text] of Object.entries(typed))
      await dialog(page).getByLabel(label, { exact: true }).fill(text);
    return capture(page, 'Reference');
  },

  'images/reports': async (open) =>
    capture(await open('finance', `/staff/finance/reports${LAST_MONTH}`), 'Net, without GST'),

  async 'images/exports'(open) {
    const page = await open('finance', `/staff/finance/reports${LAST_MONTH}`);
    return capture(panel(page, 'Exports'), 'GSTR-1 sheets (ZIP)');
  },
};
