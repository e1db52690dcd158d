import { all, missing, queryAll, RETRY, unchanged, update } from '../../../platform/table';
import type { KeyMode } from '../model';

export interface BookMonth {
  month: string;
  /** How many invoices and credit notes are dated in it. */
  documents?: number;
  closed?: true;
}

const partition = (mode: KeyMode) => `BOOKS#${mode}`;

/** Oldest first. A month without documents that was never closed has no entry. */
export const findBooks = (mode: KeyMode) => queryAll<BookMonth>({ pk: partition(mode), consistent: true });

/** Closing a month closes the empty ones before it. */
export const isClosed = (books: BookMonth[], month: string) =>
  books.some((entry) => entry.closed && entry.month >= month);

/** Commit it with the documents. Either they or the closing of their month comes first, never both. */
export const countDocuments = (mode: KeyMode, month: string, documents: number) =>
  update(
    { pk: partition(mode), sk: month },
    { set: { type: 'bookMonth', month }, add: { documents } },
    { if: missing('closed'), orElse: RETRY },
  );

/** Holds only while the month has the `documents` that its frozen report was made from. */
export const closeBooks = (mode: KeyMode, month: string, documents: number) =>
  update(
    { pk: partition(mode), sk: month },
    { set: { type: 'bookMonth', month, closed: true } },
    { if: all(missing('closed'), unchanged('documents', documents || undefined)), orElse: RETRY },
  );
