import { cancelSale } from '../commerce/orders/offline/cancel-sale';
import { listSellable, previewSale, recordSale } from '../commerce/orders/offline/record-sale';
import { freeSeat, getSale, giveSeats, listSales } from '../commerce/orders/offline/seats';
import { correctInvoice } from '../commerce/orders/staff/correct-invoice';
import { getDelivery, listDeliveries, replayDelivery } from '../commerce/orders/staff/deliveries';
import { getAlerts } from '../commerce/orders/staff/get-alerts';
import { getDocument } from '../commerce/orders/staff/get-document';
import { getTimeline } from '../commerce/orders/staff/get-timeline';
import { grantPayment } from '../commerce/orders/staff/grant-payment';
import { keepPayment } from '../commerce/orders/staff/keep-payment';
import { refundPayment } from '../commerce/orders/staff/refund-payment';
import { search } from '../commerce/orders/staff/search';
import { decideTestPurchases, getTestPurchases } from '../commerce/orders/staff/test-purchases';
import { undoReversal } from '../commerce/orders/staff/undo-reversal';
import { withdrawGrant } from '../commerce/orders/staff/withdraw-grant';
import { getExport, startExport } from '../finance/exports/operations';
import {
  getReconciliation,
  listDifferences,
  resolveDifference,
  startReconciliation,
} from '../finance/reconcile/operations';
import { closeMonth, getMonth, getReport } from '../finance/reports/months';
import { addUpload, listUploads, removeUpload, startUpload } from '../finance/settlements/uploads';
import { serve } from '../platform/http/serve';

export const handler = serve([
  cancelSale,
  freeSeat,
  getSale,
  giveSeats,
  listSales,
  listSellable,
  previewSale,
  recordSale,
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
