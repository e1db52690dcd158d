export { type Capture, findCaptures, findCapturesById, reindexParked } from './fulfilment/store';
export { type BookMonth, closeBooks, findBooks, isClosed } from './invoices/books';
export { findDocumentsOfOrders } from './invoices/history';
export { fileNameOf, type Invoice, isTooLateToDeclare } from './invoices/model';
export { findDocuments } from './invoices/store';
export { lookUp } from './lookups';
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
export { findOutstanding, findUnreturned, type Outstanding, prepareKeeping } from './outstanding';
export { findReversal, isOverturned, type Reversal } from './reversals/store';
export { noteSettlements, type SettlementNote } from './settlements';
export { findByGatewayId } from './store';
export { findAlerts, isDueSoon } from './watch';
export { type Delivery, DOCTOR_PAYMENT_PREFIX, findDeliveriesOn, findLastWebhook } from './webhooks/store';
export { findTestCoinCorrections } from './test-purchases/coins';
export { productOf } from './products';
