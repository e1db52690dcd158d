import { recoverPayments } from '#functions/commerce/orders/recovery/index';
import { connect, type Target } from '../connect';

export async function recoverAndReport(time: number, url: string) {
  const { documents, payments, reversals, parked, unpaid } = await recoverPayments(time);
  console.log(`Invoices and credit notes put back, with their purchases: ${documents}`);
  console.log(`Other payments granted: ${payments}`);
  console.log(`Refunds, disputes and withdrawals replayed: ${reversals}`);
  if (parked.length > 0) console.log(`Parked for finance, at ${url}/staff/finance: ${parked.join(', ')}`);
  for (const { number, paymentId } of unpaid) {
    console.log(
      `${number} stands with its purchase, but Razorpay shows no money for ${paymentId}. Check it, or withdraw it, at ${url}/staff/finance.`,
    );
  }
}

export async function runRecover(time: number, target: Target) {
  const { runtime, url } = await connect(target);
  await runtime.run(() => recoverAndReport(time, url));
}
