import { splitQuote } from '#shared/commerce/orders/quote';
import { offlineSalesApi } from '#shared/finance/offline-sales-api';
import { audit } from '../../../platform/audit';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { addToCount, seatCapOf } from '../../caps';
import { cancelPool, type SeatPool } from '../../entitlements';
import { prepareCreditNote } from '../invoices/credit-note';
import { loadInvoicedOrder } from '../invoices/numbering';
import { loadInvoice } from '../invoices/store';
import type { Order } from '../model';
import { loadOrder, saveOrder } from '../store';
import { loadSale, toSaleView } from './model';

/** What a cancellation changes in its order, and the writes that withdraw its seats. */
export const prepareCancellation = ({ plan, quote }: Order, pool: SeatPool, at: number) => ({
  returned: { amount: quote.total, whole: true, kind: 'withdrawal', takenBack: 1 } as const,
  writes: [
    cancelPool(pool.id, at),
    addToCount(seatCapOf(plan), -pool.size),
    enqueue('withdrawSeats', { poolId: pool.id }),
  ],
});

export const cancelSale = handle(offlineSalesApi.cancelSale, async ({ user, input: { id, reason }, now }) => {
  const { pool } = await loadSale(id);
  const { order, number } = await loadInvoicedOrder(id);
  if (order.returned) return toSaleView(order);

  const invoice = await loadInvoice(number);
  const standing = order.uncredited ?? invoice.quote;
  const note = await prepareCreditNote(order, invoice, standing, 'cancellation', now);
  const { returned, writes } = prepareCancellation(order, pool, now);
  await transact([
    ...note.writes,
    note.counted(1),
    saveOrder(order, {
      returned,
      uncredited: splitQuote(standing, standing.total).rest,
      creditNotes: note.creditNotes,
    }),
    ...writes,
    audit({ actor: user.id, action: 'offlineSale.cancel', subject: id, reason }),
  ]);
  return toSaleView(await loadOrder(id));
});
