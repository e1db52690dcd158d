import { ERASED_NAME } from '#shared/accounts/privacy/deletion';
import type { PersonalData } from '../../platform/personal-data';
import { transact } from '../../platform/table';
import { contactsOf, removeLookups } from './lookups';
import { isSettled, type Order } from './model';
import { findEveryOrder, loadOrder, saveOrder } from './store';
import { findDeliveriesOf, removeDelivery } from './webhooks/store';

const tookMoney = (order: Order) => isSettled(order) && order.quote.total > 0;

const ERASED_ADDRESS = { name: ERASED_NAME, number: '', phone: '', address: '', city: '', pincode: '' };

/** The anonymized order stays, so that a late payment can still be matched to it. */
async function anonymizeBuyer(order: Order) {
  // Razorpay's webhooks for failed payments contain the payer's e-mail address and phone number.
  const deliveries = order.gatewayOrderId ? await findDeliveriesOf(order.gatewayOrderId) : [];
  for (const { id } of deliveries) await transact([removeDelivery(id)]);
  await transact([
    saveOrder(order, { erased: true, buyer: { address: { ...order.buyer.address, ...ERASED_ADDRESS } } }),
    ...removeLookups(order, contactsOf(order)),
  ]);
}

export const ordersData: PersonalData = {
  own: { openOrder: [], lastOrder: [], fuelPeriods: ['periods'] },
  // Records that belong to a payment are retained with its invoice.
  elsewhere: ['order', 'delivery', 'lookup'],
  retained: ['invoice', 'capture', 'reversal'],
  impersonal: [
    'lastDelivery',
    'series',
    'queuedInvoice',
    'invoiceLock',
    'gatewayOrder',
    'paymentAttempt',
    'bookMonth',
    'refundRequest',
    'settlementNote',
  ],
  find: async (userId) => ({
    order: (await findEveryOrder(userId)).map(
      ({ id, status, createdAt, paidAt, plan, buyer, quote, method, invoice, returned, creditNotes }) => ({
        id,
        status,
        createdAt,
        paidAt,
        plan: plan.name,
        buyer,
        quote,
        method,
        invoice: invoice?.number,
        returned,
        creditNotes: creditNotes?.map(({ number }) => number),
      }),
    ),
  }),
  async erase(userId) {
    for (const { id } of await findEveryOrder(userId)) {
      const order = await loadOrder(id);
      await (tookMoney(order) ? transact([saveOrder(order, { erased: true })]) : anonymizeBuyer(order));
    }
  },
};
