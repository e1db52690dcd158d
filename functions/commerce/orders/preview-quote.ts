import { ordersApi } from '#shared/commerce/orders/api';
import { handle } from '../../platform/http/handle';
import { withGstin } from './model';
import { pricePurchase } from './terms';

export const previewQuote = handle(ordersApi.previewQuote, async ({ user, input }) =>
  withGstin((await pricePurchase(user, input)).terms),
);
