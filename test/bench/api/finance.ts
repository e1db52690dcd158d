import { randomUUID } from 'node:crypto';
import { seedMonth } from '#infra/local/demo/month';
import { periodOf } from '#shared/finance/periods';
import { DAY, istDay, MINUTE } from '#shared/time';
import { upload } from '#test/careers';
import { sandboxExport } from '#test/finance';
import { buy, deliver, newBuyer, newCoupon, order, pay, switchKeys } from '#test/payments';

const YEAR = new Date().getFullYear();
const [month, MONTH_END] = [`${YEAR}-03`, Date.parse(`${YEAR}-04-01T00:00+05:30`)];
const period = periodOf(month);
const reason = 'For the benchmark';
const OWED = new Set(['capturedNotGranted', 'amountDiffers', 'paidTwice']);

/** Leaves a month of sales behind, with one difference of each kind, and the clock nine days after it. */
export async function sellForAMonth(cloud) {
  cloud.clock.advance(MONTH_END - 30 * MINUTE - cloud.clock.now());
  const planted = await seedMonth(cloud, { month, orders: 24, ofEachKind: 1 });
  await cloud.functions.idle();
  cloud.clock.advance(MONTH_END + 9 * DAY - cloud.clock.now());
  return planted;
}

async function mendPayments({ cloud, call, fuel, planted }) {
  const [buyer, couponCode] = [await newBuyer(cloud), await newCoupon(cloud)];
  const late = await order(buyer, 'coins500', { couponCode });
  const { id, invoice, paymentId } = await buy(cloud, buyer, 'coins100', { couponCode });
  const parked = await pay(cloud, late);
  await call('financePayments.getAlerts');
  await call('orders.getCheckoutAccess');
  await call('financePayments.grantPayment', { paymentId: parked.paymentId, reason });
  await call('financePayments.search', { q: paymentId });
  await call('financePayments.getTimeline', { id });
  await call('financePayments.getDocument', { number: invoice.number });
  await call('financePayments.correctInvoice', { id, gstin: '27AAPFU0939F1ZV', legalName: 'A Firm', reason });
  const refund = { paymentId: fuel.paymentId, requestId: randomUUID(), amount: 1000, reason };
  await call('financePayments.refundPayment', refund);
  const unpaid = planted.find(({ kind }) => kind === 'grantedNotCaptured');
  await call('financePayments.withdrawGrant', { paymentId: unpaid.subject, reason });

  const { items } = await call('financePayments.listDeliveries', { day: istDay(cloud.clock.now()) });
  await call('financePayments.getDelivery', { id: items[0].id });
  await call('financePayments.replayDelivery', { id: items[0].id });
}

async function handleRarities({ cloud, call }) {
  const { razorpay } = cloud;
  async function hear({ webhooks }) {
    for (const webhook of webhooks) await deliver(cloud, webhook);
  }
  const stray = await razorpay.pay(
    (await razorpay.createOrder({ amount: 5000, currency: 'INR' })).id,
    'captured',
  );
  await hear(stray);
  await call('financePayments.keepPayment', { paymentId: stray.paymentId, reason });

  const { paymentId } = await buy(cloud, await newBuyer(cloud), 'coins100');
  const refunded = await razorpay.reversals.refund(paymentId, { amount: 3333 });
  await hear(refunded);
  await hear(await razorpay.reversals.returnRefund(paymentId));
  await call('financePayments.undoReversal', { paymentId, reversalId: refunded.refund.id, reason });
}

/** Changes the keys, so call it last. */
export async function goLive({ cloud, call }) {
  await call('academyExport.startExport');
  switchKeys(cloud, 'live');
  await call('financePayments.getTestPurchases');
  await call('financePayments.decideTestPurchases', { takeBack: false, reason });
}

async function closeMonth({ cloud, call }) {
  const settlements = await sandboxExport(cloud, month);
  const form = await call('finance.startUpload', { size: Buffer.byteLength(settlements) });
  await upload(form, settlements);
  const added = await call('finance.addUpload', { fileId: form.fileId, name: 'settlements.csv' });
  await call('finance.listUploads', period);
  await call('finance.removeUpload', { id: added.upload.id });

  await call('finance.startReconciliation', period);
  await call('finance.getReconciliation', period);
  const { items } = await call('finance.listDifferences', { ...period, status: 'open' });
  for (const { id, kind, paymentId, amount } of items) {
    if (OWED.has(kind))
      await call('financePayments.refundPayment', { paymentId, requestId: randomUUID(), amount, reason });
    else await call('finance.resolveDifference', { id, note: reason });
  }
  await call('finance.getMonth', { month });
  await call('finance.getReport', { month });
  await call('finance.closeMonth', { month, note: reason });
  const { id } = await call('finance.startExport', { month, kind: 'sales' });
  await call('finance.getExport', { id });
}

export async function callAsFinance(academy) {
  await mendPayments(academy);
  await closeMonth(academy);
  await handleRarities(academy);
}
