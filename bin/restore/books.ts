import { closeBooks, findBooks } from '#functions/commerce/orders/index';
import { findClosedMonths } from '#functions/finance/reports/store';
import { transact } from '#functions/platform/table/index';

/** A month's closing survives a restore, but its books were reopened to recover their lost documents. */
export async function recloseMonths() {
  for (const mode of ['live', 'test'] as const) {
    const books = await findBooks(mode);
    for (const month of await findClosedMonths(mode)) {
      const entry = books.find((each) => each.month === month);
      if (!entry?.closed) await transact([closeBooks(mode, month, entry?.documents ?? 0)]);
    }
  }
}
