import { openFile, putJson } from '../../../platform/files';
import { fileKeyOf, type Invoice } from './model';
import { findInvoice } from './store';

// A restore takes the table back in time, and not the bucket. So each document is also kept there, as data.

export const journalKeyOf = (number: string) => fileKeyOf(number).replace(/pdf$/, 'json');

/** Before its PDF exists, so that no number reaches anyone unrecorded. */
export const writeJournal = (document: Invoice) => putJson(journalKeyOf(document.number), document);

export async function refuseIfUsed(number: string) {
  const entry = await openFile(journalKeyOf(number));
  entry?.destroy();
  // One that the table knows has just been taken by someone else, which the transaction finds out.
  if (entry && !(await findInvoice(number)))
    throw new Error(`${number} was issued before the table was restored. Run: academy recover`);
}
