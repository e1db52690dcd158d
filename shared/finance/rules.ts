export const DELIVERY_OUTCOMES = ['applied', 'duplicate', 'parked', 'ignored', 'rejected', 'failed'] as const;

export const PAYMENT_EVENTS = ['payment.authorized', 'payment.failed', 'payment.captured', 'order.paid'];

export const REFUND_EVENTS = ['created', 'processed', 'failed', 'speed_changed'].map(
  (end) => `refund.${end}`,
);

export const DISPUTE_EVENTS = ['created', 'under_review', 'action_required', 'won', 'lost', 'closed'].map(
  (end) => `payment.dispute.${end}`,
);

export const WEBHOOK_EVENTS = [...PAYMENT_EVENTS, ...REFUND_EVENTS, ...DISPUTE_EVENTS];

/** The ways to be paid outside Razorpay. */
export const OFFLINE_METHODS = { transfer: 'Bank transfer', cheque: 'Cheque', cash: 'Cash' };

export const MAX_SALE_SEATS = 5000;

/** How many people one request gives seats to. A longer list is sent in parts. */
export const SEATS_GIVEN_AT_ONCE = 100;

/** The revenue of access for life is earned over this many days. */
export const LIFETIME_EARNING_DAYS = 365;

/** Why finance has to look at a captured payment. All but `paidTwice` mean that nothing was granted. */
export const PAYMENT_FLAGS = {
  unknownOrder: 'No order of ours has its Razorpay order id',
  otherMode: 'It was ordered with test keys and paid under live ones, or the other way round',
  wrongAmount: 'Its amount is not that of the quote',
  wrongCurrency: 'Its currency is not that of the quote',
  alreadyRefunded: 'It was refunded before we heard of the capture',
  secondPayment: 'Another payment had paid the order',
  couponUsedUp: "Another order took the coupon's last use",
  soldOut: 'Another order took the last seat',
  creditGone: 'What counted towards the bundle has since been refunded, or used for another',
  quoteLapsed: 'It was begun after the quote lapsed, at a price no longer offered',
  accountErased: 'The account had been erased',
  paidTwice: 'The student already had Fuel, which it extended, or the product',
};

export type PaymentFlag = keyof typeof PAYMENT_FLAGS;

/** Each kind of reconciliation difference: its name, and what to do about it. */
export const DIFFERENCES = {
  capturedNotGranted: {
    title: 'Captured, not granted',
    advice: 'The student has paid and has nothing. Grant the purchase, or refund it.',
  },
  grantedNotCaptured: {
    title: 'Granted, not captured',
    advice: "Check the payment in Razorpay's dashboard. If no money came, withdraw the purchase.",
  },
  amountDiffers: {
    title: 'Amount differs',
    advice:
      'Grant a payment at what was paid, or refund it. Undo a refund or dispute that Razorpay has undone.',
  },
  paidTwice: {
    title: 'Paid twice',
    advice:
      "Refund an order's second payment. Fuel bought over running Fuel may stay, if the student meant it.",
  },
  unknownOrder: {
    title: 'Unknown order',
    advice: 'Refund it, or note which sale outside the academy it belongs to.',
  },
  refundedOutside: {
    title: 'Refunded outside our system',
    advice: 'It is in our books now. Find out who made it and why, and note that.',
  },
  disputed: {
    title: 'Disputed',
    advice: "Contest or accept it in Razorpay's dashboard by the deadline, and note which.",
  },
  notSettled: {
    title: 'Not yet settled',
    advice:
      "Ask Razorpay's support why it is held, and note the ticket. It stays in transit until it arrives.",
  },
  settledShort: {
    title: 'Settled short',
    advice: "Compare it with the bank statement, claim the gap from Razorpay's support, and note the ticket.",
  },
  unexplained: {
    title: 'Unexplained in a settlement',
    advice: "Look its id up in Razorpay's dashboard or ask their support, and note what it is.",
  },
};

export type DifferenceKind = keyof typeof DIFFERENCES;

export const EXPORTS = {
  month: 'The whole month (ZIP)',
  sales: 'Sales register (CSV)',
  gstr1: 'GSTR-1 sheets (ZIP)',
  invoices: 'Invoices and credit notes (ZIP)',
  differences: 'Differences (CSV)',
  transfers: 'Bank transfers (CSV)',
  webhooks: 'Webhook log (CSV)',
};

export type ExportKind = keyof typeof EXPORTS;

export const MAX_NOTE_LENGTH = 500;

export const keysOf = <Key extends string>(record: Record<Key, unknown>) => Object.keys(record) as Key[];
