import { boundsOf, periodOf } from '#shared/finance/periods';
import { DAY } from '#shared/time';
import { type Capture, findCaptures } from '../fulfilment/store';
import { findBooks } from '../invoices/books';

/** A capture whose month was closed has its invoice in a later one. */
const INVOICED_WITHIN = 62 * DAY;

/** Every test payment ever granted. Each has an invoice, so the test books give the months to search. */
export async function findTestGrants() {
  const months = (await findBooks('test')).map(({ month }) => boundsOf(periodOf(month)));
  const [first, last] = [months[0], months.at(-1)];
  if (!first || !last) return [];
  return (await findCaptures('test', first.start - INVOICED_WITHIN, last.end)).filter(
    ({ granted }) => granted,
  );
}

export const isUndecided = ({ kept, reversed, amount }: Capture) => !kept && reversed !== amount;
