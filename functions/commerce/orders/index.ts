export { type Capture, findCaptures, findCapturesById, reindexParked } from './fulfilment/store';
export { type BookMonth, closeBooks, findBooks, isMonthClosed } from './invoices/books';
export { findDocumentsOfOrders } from './invoices/history';
export { invoiceFileName, type Invoice, isTooLateToDeclare } from './invoices/model';
export { findDocumentsOfMonth } from './invoices/store';
export { findIdsByTerm } from './lookups';
export { describePlan, type KeyMode, type Order } from './model';
export {
  fetchPayment,
  listDisputes,
  listPayments,
  listRefunds,
  listSettlementLines,
  listSettlements,
  requireKeys,
} from './razorpay/back-office';
export { type GatewayPayment, isCaptured, keyMode, paysTotal } from './razorpay/payment';
export type { GatewayRefund, GatewaySettlementLine } from './razorpay/records';
export { recordDispute, recordRefund } from './reversals/record';
export { findOutstanding, findUnrefundedPayments, type Outstanding, prepareKeepPayment } from './outstanding';
export { findReversal, isOverturned, type Reversal } from './reversals/store';
export { prepareSettlementNotes, type SettlementNote } from './settlements';
export { findByGatewayId } from './store';
export { findPaymentAlerts, isDueSoon } from './alerts';
export {
  type WebhookDelivery,
  DOCTOR_PAYMENT_PREFIX,
  findDeliveriesOn,
  findLastWebhook,
  hasHeardWebhook,
} from './webhooks/store';
export { findTestCoinCorrections } from './test-purchases/coins';
export { productOf } from './products';
