import type { Difference, Sums, Transfer } from '#shared/finance/api';
import { istTime } from '#shared/finance/periods';
import { DIFFERENCES } from '#shared/finance/rules';
import { istDay } from '#shared/time';
import { type WebhookDelivery, describePlan, type Invoice, isTooLateToDeclare } from '../../commerce/orders';
import { placeOfSupplyLabel, signOf } from '../reports/sums';
import { type Columns, moneyCell } from './csv';

const signed = (part: keyof Sums | 'discount') => (document: Invoice) =>
  moneyCell(signOf(document) * document.quote[part]);

/** A credit note's amounts are negative, so that each column sums to the month's net. */
export const SALES_COLUMNS: Columns<Invoice> = {
  Date: ({ datedAt }) => istDay(datedAt),
  Type: ({ credits }) => (credits ? 'Credit note' : 'Invoice'),
  Number: ({ number }) => number,
  'Against invoice': ({ credits, replaces }) => credits?.number ?? replaces,
  Reason: ({ credits }) => credits?.cause,
  Order: ({ orderId }) => orderId,
  Payment: ({ paymentId, offline }) => paymentId ?? offline?.reference,
  Method: ({ method }) => method,
  Buyer: ({ buyer }) => buyer.legalName ?? buyer.address.name,
  GSTIN: ({ buyer }) => buyer.gstin,
  'Place of supply': placeOfSupplyLabel,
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

export const DIFFERENCE_COLUMNS: Columns<Difference> = {
  'Time (IST)': ({ at }) => istTime(at),
  Kind: ({ kind }) => DIFFERENCES[kind].title,
  Subject: ({ subject }) => subject,
  Payment: ({ paymentId }) => paymentId,
  Order: ({ orderId }) => orderId,
  Amount: ({ amount }) => moneyCell(amount),
  Detail: ({ detail, outcome }) => (outcome ? `${detail} ${outcome}` : detail),
  Status: ({ status }) => status,
  'Resolved (IST)': ({ resolution }) => resolution && istTime(resolution.at),
  'Resolved by': ({ resolution }) => resolution?.by,
  Note: ({ resolution }) => resolution?.note,
};

export const TRANSFER_COLUMNS: Columns<Transfer> = {
  'Time (IST)': ({ at }) => istTime(at),
  Settlement: ({ id }) => id,
  UTR: ({ utr }) => utr,
  Gross: ({ gross }) => moneyCell(gross),
  Refunds: ({ refunds }) => moneyCell(-refunds),
  'Lost disputes': ({ disputes }) => moneyCell(-disputes),
  Fees: ({ fees }) => moneyCell(-fees),
  'Tax on fees': ({ tax }) => moneyCell(-tax),
  Adjustments: ({ adjustments }) => moneyCell(adjustments),
  Short: ({ short }) => moneyCell(-short),
  Transferred: ({ amount }) => moneyCell(amount),
};

export const WEBHOOK_LOG_COLUMNS: Columns<WebhookDelivery> = {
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
