import { groupBy } from '#shared/group-by';
import { istMonth } from '#shared/time';
import { findLetterhead } from '../../../platform/brand';
import { retryOnStaleRead, transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import type { Order } from '../model';
import { findOrders, loadOrder, saveOrder } from '../store';
import { incrementDocumentCount, findBooks } from './books';
import { invoiceContentOf, type Invoice, seriesOf } from './model';
import { acquireLock, findQueuedOrderIds, releaseLock, removeFromInvoiceQueue } from './queue';
import { dateInOpenMonth, reserveNumbers } from './register';
import { putInvoice } from './store';

/** A transaction allows 100 writes: four per invoice, plus the series counter and the month counter. */
const BATCH_SIZE = 24;

/** After this many batches a new task takes over, so that steady sales never make one time out. */
const MAX_BATCHES = 100;

interface Sale {
  order: Order;
  content: Omit<Invoice, 'number'>;
}

/** The sales must share one series and month. */
async function commitBatch(sales: Sale[]) {
  const { content: first } = sales[0] as Sale;
  const [{ numbers, take }, letterhead] = await Promise.all([
    reserveNumbers(seriesOf(first), sales.length),
    findLetterhead(),
  ]);
  await transact([
    take,
    incrementDocumentCount(first.mode, istMonth(first.datedAt), sales.length),
    ...sales.flatMap(({ order, content }, index) => {
      const number = numbers[index] as string;
      return [
        putInvoice({ ...content, letterhead, number }),
        saveOrder(order, { invoice: { state: 'preparing', number } }),
        removeFromInvoiceQueue(order),
        enqueue('drawInvoice', { orderId: order.id }),
      ];
    }),
  ]);
}

async function numberOrders(orderIds: string[]) {
  const orders = await findOrders(orderIds);
  // Already numbered for a refund's credit note, or by recovery after a restore.
  const numbered = orders.filter(({ invoice }) => invoice?.number);
  if (numbered.length > 0) await transact(numbered.map(removeFromInvoiceQueue));

  const waiting = orders.filter(({ invoice }) => !invoice?.number);
  for (const ofMode of groupBy(waiting, ({ mode }) => mode).values()) {
    const books = await findBooks((ofMode[0] as Order).mode);
    const sales = ofMode.map((order) => ({
      order,
      content: dateInOpenMonth(invoiceContentOf(order), books),
    }));
    const batches = groupBy(sales, ({ content }) => `${seriesOf(content)} ${istMonth(content.datedAt)}`);
    for (const batch of batches.values()) await commitBatch(batch);
  }
}

/**
 * Numbers every queued invoice, unless another task holds the lock. That task rechecks the queue after
 * releasing the lock, or is retried if it fails, so nothing is missed. The lock only avoids contention: the
 * counter's conditional write is what prevents a skipped or duplicate number.
 */
export async function numberQueuedInvoices(ownOrderId: string) {
  for (let batches = 0; batches < MAX_BATCHES; batches++) {
    if ((await findQueuedOrderIds(1)).length === 0 || !(await acquireLock(ownOrderId))) return;
    try {
      await retryOnStaleRead(async () => numberOrders(await findQueuedOrderIds(BATCH_SIZE)));
    } finally {
      await releaseLock(ownOrderId);
    }
  }
  await transact([enqueue('issueInvoice', { orderId: ownOrderId })]);
}

/** A paid order with its invoice number. An order that is still queued is numbered at once. */
export async function loadInvoicedOrder(orderId: string): Promise<{ order: Order; number: string }> {
  const order = await loadOrder(orderId);
  if (order.invoice?.number) return { order, number: order.invoice.number };
  await numberOrders([orderId]);
  return loadInvoicedOrder(orderId);
}
