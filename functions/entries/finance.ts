import { getExport, startExport } from '../finance/exports/operations';
import {
  getReconciliation,
  listDifferences,
  resolveDifference,
  startReconciliation,
} from '../finance/reconcile/operations';
import { closeMonth, getMonth, getReport } from '../finance/reports/months';
import { addUpload, listUploads, removeUpload, startUpload } from '../finance/settlements/uploads';
import { correctInvoice } from '../orders/staff/correct-invoice';
import { getDelivery, listDeliveries, replayDelivery } from '../orders/staff/deliveries';
import { getAlerts } from '../orders/staff/get-alerts';
import { getDocument } from '../orders/staff/get-document';
import { getTimeline } from '../orders/staff/get-timeline';
import { grantPayment } from '../orders/staff/grant-payment';
import { keepPayment } from '../orders/staff/keep-payment';
import { refundPayment } from '../orders/staff/refund-payment';
import { search } from '../orders/staff/search';
import { decideTestPurchases, getTestPurchases } from '../orders/staff/test-purchases';
import { undoReversal } from '../orders/staff/undo-reversal';
import { withdrawGrant } from '../orders/staff/withdraw-grant';
import { serve } from '../platform/http/serve';

export const handler = serve([
  getAlerts,
  listDeliveries,
  getDelivery,
  replayDelivery,
  search,
  getTimeline,
  getDocument,
  grantPayment,
  refundPayment,
  undoReversal,
  keepPayment,
  withdrawGrant,
  getTestPurchases,
  decideTestPurchases,
  correctInvoice,
  startReconciliation,
  getReconciliation,
  listDifferences,
  resolveDifference,
  startUpload,
  addUpload,
  listUploads,
  removeUpload,
  getReport,
  getMonth,
  closeMonth,
  startExport,
  getExport,
]);
