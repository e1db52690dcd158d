import { sweepOrders } from '../commerce/orders/fulfilment/sweep';
import { lambda } from '../platform/runtime';

export const handler = lambda(sweepOrders);
