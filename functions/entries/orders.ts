import { confirmPayment } from '../orders/confirm-payment';
import { createOrder } from '../orders/create-order';
import { getInvoice } from '../orders/get-invoice';
import { getLastTransaction } from '../orders/get-last-transaction';
import { getOrder } from '../orders/get-order';
import { listOrders } from '../orders/list-orders';
import { previewQuote } from '../orders/preview-quote';
import { reportCheckout } from '../orders/report-checkout';
import { returnFromCheckout } from '../orders/return-from-checkout';
import { getCheckoutAccess } from '../orders/testers';
import { serve } from '../platform/http/serve';

export const handler = serve([
  getCheckoutAccess,
  previewQuote,
  createOrder,
  confirmPayment,
  reportCheckout,
  returnFromCheckout,
  getOrder,
  listOrders,
  getLastTransaction,
  getInvoice,
]);
