import { confirmPayment } from '../commerce/orders/confirm-payment';
import { createOrder } from '../commerce/orders/create-order';
import { getInvoice } from '../commerce/orders/get-invoice';
import { getLastTransaction } from '../commerce/orders/get-last-transaction';
import { getOrder } from '../commerce/orders/get-order';
import { listOrders } from '../commerce/orders/list-orders';
import { previewQuote } from '../commerce/orders/preview-quote';
import { reportCheckout } from '../commerce/orders/report-checkout';
import { returnFromCheckout } from '../commerce/orders/return-from-checkout';
import { getCheckoutAccess } from '../commerce/orders/testers';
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
