import { openFile, putJson } from '../../../platform/files';
import { invoiceFileKey, type Invoice } from './model';
import { findInvoice } from './store';

// A restore rolls back the table but not the bucket, so each invoice is also stored there as JSON.

export const journalKeyOf = (number: string) => invoiceFileKey(number).replace(/pdf$/, 'json');

/** Write this before the PDF, so that no invoice number reaches anyone unrecorded. */
export const writeJournal = (document: Invoice) => putJson(journalKeyOf(document.number), document);

export async function requireUnusedNumber(number: string) {
  const entry = await openFile(journalKeyOf(number));
  entry?.destroy();
  // If the table has the number too, a concurrent writer has just taken it, and the transaction will retry.
  if (entry && !(await findInvoice(number)))
    throw new Error(`${number} was issued before the table was restored. Run: academy recover`);
}
