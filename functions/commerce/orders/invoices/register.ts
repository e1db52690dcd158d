import { istMonth } from '#shared/time';
import { findLetterhead } from '../../../platform/brand';
import { now } from '../../../platform/runtime';
import { type BookMonth, incrementDocumentCount, findBooks, isMonthClosed } from './books';
import { requireUnusedNumber } from './journal';
import { type Invoice, invoiceNumber, seriesOf } from './model';
import { nextSerials, putInvoice } from './store';

type Content = Omit<Invoice, 'number'>;

/** A document that would fall in a closed month is dated today instead. */
export const dateInOpenMonth = (content: Content, books: BookMonth[]): Content =>
  isMonthClosed(books, istMonth(content.datedAt)) ? { ...content, datedAt: now() } : content;

/** A series' next numbers. Commit `take` with their documents. */
export async function reserveNumbers(series: string, count: number) {
  const { serials, take } = await nextSerials(series, count);
  const numbers = serials.map((serial) => invoiceNumber(series, serial));
  await Promise.all(numbers.map(requireUnusedNumber));
  return { numbers, take };
}

/** Dates and numbers a document. Commit `writes` and `counted(1)`, or one `counted(2)` for two of a day. */
export async function prepareNumberedDocument(content: Content) {
  const dated = dateInOpenMonth(content, await findBooks(content.mode));
  const { numbers, take } = await reserveNumbers(seriesOf(dated), 1);
  const number = numbers[0] as string;
  return {
    number,
    writes: [take, putInvoice({ ...dated, letterhead: await findLetterhead(), number })],
    counted: (documents: number) => incrementDocumentCount(dated.mode, istMonth(dated.datedAt), documents),
  };
}
