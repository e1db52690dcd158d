import type { Seller } from '#shared/config';
import type { Letterhead } from '#shared/discovery/site/brand';
import { istDay, istMonth } from '#shared/time';
import type { Order, OrderTerms } from '../model';

export const CREDIT_CAUSES = {
  refund: 'Refund',
  dispute: 'Payment reversed by the bank',
  withdrawal: 'Payment not received',
  cancellation: 'Sale cancelled',
  correction: "Correction of the buyer's details",
  reissue: 'Invoiced again after a reversal was undone',
};

export type CreditCause = keyof typeof CREDIT_CAUSES;

/** An invoice or a credit note, with everything that the document shows. Immutable. */
export interface Invoice
  extends OrderTerms, Pick<Order, 'userId' | 'mode' | 'paymentId' | 'method' | 'validity' | 'customerFee'> {
  number: string;
  orderId: string;
  /** The document's date, in IST: that of the capture or refund, unless that month was already closed. */
  datedAt: number;
  issuedAt?: number;
  seller: Seller;
  letterhead?: Letterhead;
  /** Present on a credit note: the invoice that it reduces by `quote`. */
  credits?: { number: string; datedAt: number; total: number; cause: CreditCause };
  /** The number of the invoice that this one corrects. */
  replaces?: string;
}

export function invoiceContentOf(order: Order): Omit<Invoice, 'number'> {
  const { id: orderId, seller, paidAt: datedAt } = order;
  if (!seller || !datedAt) throw new Error(`The order ${orderId} is unpaid or has no seller.`);
  const { plan, coupon, upgrade, discounts, offline, buyer, placeOfSupply, quote } = order;
  const { userId, mode, paymentId, method, validity, customerFee } = order;
  const terms = { plan, coupon, upgrade, discounts, offline, buyer, seller, placeOfSupply, quote };
  return { ...terms, orderId, userId, mode, paymentId, method, validity, customerFee, datedAt };
}

function financialYearStart(time: number) {
  const [year = 0, month = 0] = istDay(time).split('-').map(Number);
  return month >= 4 ? year : year - 1;
}

/** April to March in India: `2627` for 2026-27. */
export function financialYear(time: number) {
  const first = financialYearStart(time);
  return `${String(first).slice(2)}${String(first + 1).slice(2)}`;
}

/**
 * A credit note goes in the return for its own month, which has to be filed by the 30 November after its invoice's
 * financial year (CGST Act, section 34(2)). October's is the last return that can be filed by then.
 */
export const isTooLateToDeclare = ({ seller, credits, datedAt }: Invoice) =>
  !!seller.gstin && !!credits && istMonth(datedAt) > `${financialYearStart(credits.datedAt) + 1}-10`;

/** Test payments and receipts without GST have their own series, so tax invoice numbers have no gaps. */
export function seriesOf({
  mode,
  seller,
  datedAt,
  credits,
}: Pick<Invoice, 'mode' | 'seller' | 'datedAt' | 'credits'>) {
  const [test, taxed, plain] = credits ? ['TCN', 'CRN', 'RCN'] : ['TST', 'INV', 'RCT'];
  const live = seller.gstin ? taxed : plain;
  return `${mode === 'test' ? test : live}/${financialYear(datedAt)}`;
}

/** Sixteen characters, the most that the law allows. */
export const invoiceNumber = (series: string, serial: number) =>
  `${series}/${String(serial).padStart(7, '0')}`;

export function invoiceTitle({ seller, credits }: Invoice) {
  if (credits) return 'Credit Note';
  return seller.gstin ? 'Tax Invoice' : 'Receipt';
}

export const invoiceFileName = (number: string) => `${number.replaceAll('/', '-')}.pdf`;

export const invoiceFileKey = (number: string) => `invoices/${invoiceFileName(number)}`;
