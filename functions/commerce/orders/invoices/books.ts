import { all, missing, queryAll, RETRY, unchanged, update } from '../../../platform/table';
import type { KeyMode } from '../model';

export interface BookMonth {
  month: string;
  /** The number of invoices and credit notes dated in the month. */
  documents?: number;
  closed?: true;
}

const partition = (mode: KeyMode) => `BOOKS#${mode}`;

/** Oldest first. A month without documents that was never closed has no entry. */
export const findBooks = (mode: KeyMode) => queryAll<BookMonth>({ pk: partition(mode), consistent: true });

/** Closing a month also closes the empty months before it. */
export const isMonthClosed = (books: BookMonth[], month: string) =>
  books.some((entry) => entry.closed && entry.month >= month);

/** Commit with the documents, so that issuing them cannot race with the closing of their month. */
export const incrementDocumentCount = (mode: KeyMode, month: string, documents: number) =>
  update(
    { pk: partition(mode), sk: month },
    { set: { type: 'bookMonth', month }, add: { documents } },
    { if: missing('closed'), orElse: RETRY },
  );

/** Applies only if the month still has the `documents` count that its frozen report was built from. */
export const closeBooks = (mode: KeyMode, month: string, documents: number) =>
  update(
    { pk: partition(mode), sk: month },
    { set: { type: 'bookMonth', month, closed: true } },
    { if: all(missing('closed'), unchanged('documents', documents || undefined)), orElse: RETRY },
  );
