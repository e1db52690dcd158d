import type { Quote } from '#shared/commerce/orders/quote';
import { enqueue } from '../../../platform/tasks/store';
import type { Order } from '../model';
import type { CreditCause, Invoice } from './model';
import { prepareNumberedDocument } from './register';

/** Credits `quote`, all or part of an invoice. Commit `writes`, `counted`, and the order's `creditNotes`. */
export async function prepareCreditNote(
  order: Order,
  invoice: Invoice,
  quote: Quote,
  cause: CreditCause,
  at: number,
) {
  const {
    number: original,
    datedAt,
    quote: { total },
  } = invoice;
  const { number, writes, counted } = await prepareNumberedDocument({
    ...invoice,
    quote,
    coupon: quote.discount > 0 ? invoice.coupon : undefined,
    replaces: undefined,
    datedAt: Math.max(at, datedAt),
    credits: { number: original, datedAt, total, cause },
  });
  return {
    number,
    counted,
    writes: [...writes, enqueue('drawCreditNote', { number })],
    creditNotes: [...(order.creditNotes ?? []), { number, total: quote.total, ready: false }],
  };
}
