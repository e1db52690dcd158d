import type { Difference, Sums, Transfer } from '#shared/finance/api';
import { istTime } from '#shared/finance/periods';
import { DIFFERENCES } from '#shared/finance/rules';
import { istDay } from '#shared/time';
import { type Delivery, describePlan, type Invoice, isTooLateToDeclare } from '../../commerce/orders';
import { placeOf, signOf } from '../reports/sums';
import { type Columns, money } from './csv';

const signed = (part: keyof Sums | 'discount') => (document: Invoice) =>
  money(signOf(document) * document.quote[part]);

/** A credit note's amounts are negative, so that each column sums to the month's net. */
export const SALES: Columns<Invoice> = {
  Date: ({ datedAt }) => istDay(datedAt),
  Type: ({ credits }) => (credits ? 'Credit note' : 'Invoice'),
  Number: ({ number }) => number,
  'Against invoice': ({ credits, replaces }) => credits?.number ?? replaces,
  Reason: ({ credits }) => credits?.cause,
  Order: ({ orderId }) => orderId,
  Payment: ({ paymentId }) => paymentId,
  Method: ({ method }) => method,
  Buyer: ({ buyer }) => buyer.legalName ?? buyer.address.name,
  GSTIN: ({ buyer }) => buyer.gstin,
  'Place of supply': placeOf,
  Plan: ({ plan }) => describePlan(plan),
  Coupon: ({ coupon }) => coupon?.code,
  Discount: signed('discount'),
  'Taxable value': signed('taxable'),
  CGST: signed('cgst'),
  SGST: signed('sgst'),
  IGST: signed('igst'),
  Total: signed('total'),
  'Too late to declare': (document) => (isTooLateToDeclare(document) ? 'Yes' : ''),
};

export const DIFFERENCE_LIST: Columns<Difference> = {
  'Time (IST)': ({ at }) => istTime(at),
  Kind: ({ kind }) => DIFFERENCES[kind].title,
  Subject: ({ subject }) => subject,
  Payment: ({ paymentId }) => paymentId,
  Order: ({ orderId }) => orderId,
  Amount: ({ amount }) => money(amount),
  Detail: ({ detail, outcome }) => (outcome ? `${detail} ${outcome}` : detail),
  Status: ({ status }) => status,
  'Resolved (IST)': ({ resolution }) => resolution && istTime(resolution.at),
  'Resolved by': ({ resolution }) => resolution?.by,
  Note: ({ resolution }) => resolution?.note,
};

export const TRANSFERS: Columns<Transfer> = {
  'Time (IST)': ({ at }) => istTime(at),
  Settlement: ({ id }) => id,
  UTR: ({ utr }) => utr,
  Gross: ({ gross }) => money(gross),
  Refunds: ({ refunds }) => money(-refunds),
  'Lost disputes': ({ disputes }) => money(-disputes),
  Fees: ({ fees }) => money(-fees),
  'Tax on fees': ({ tax }) => money(-tax),
  Adjustments: ({ adjustments }) => money(adjustments),
  Short: ({ short }) => money(-short),
  Transferred: ({ amount }) => money(amount),
};

export const WEBHOOK_LOG: Columns<Delivery> = {
  'Time (IST)': ({ receivedAt }) => istTime(receivedAt),
  Event: ({ event }) => event,
  'Event id': ({ eventId }) => eventId,
  Signature: ({ verdict }) => verdict,
  Outcome: ({ outcome }) => outcome,
  Payment: ({ paymentId }) => paymentId,
  'Razorpay order': ({ gatewayOrderId }) => gatewayOrderId,
  Error: ({ error }) => error,
  Body: ({ body }) => body,
};
