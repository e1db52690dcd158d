import type { Statement } from '#shared/finance/api';
import { boundsOf, monthsOf, type Period } from '#shared/finance/periods';
import { sumOf } from '#shared/sum';
import { findDocumentsOfMonth, type Invoice, type KeyMode } from '../../commerce/orders';

/** Razorpay never sees this money, so finance ties it to the bank statement. A corrected invoice moves none. */
export async function findOfflineSums(mode: KeyMode, period: Period): Promise<Statement['offline']> {
  const { start, end } = boundsOf(period);
  const months = await Promise.all(monthsOf(period).map((month) => findDocumentsOfMonth(mode, month)));
  const documents = months
    .flat()
    .filter(({ offline, datedAt }) => offline && datedAt >= start && datedAt < end);
  if (documents.length === 0) return undefined;

  const totalOf = (isWanted: (document: Invoice) => boolean) =>
    sumOf(documents.filter(isWanted), ({ quote }) => quote.total);
  const paidBy = (method: string) =>
    totalOf(({ offline, credits, replaces }) => offline?.method === method && !credits && !replaces);
  return {
    transfer: paidBy('transfer'),
    cheque: paidBy('cheque'),
    cash: paidBy('cash'),
    cancelled: totalOf(({ credits }) => credits?.cause === 'cancellation'),
  };
}
