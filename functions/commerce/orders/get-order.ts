import { ordersApi } from '#shared/commerce/orders/api';
import { handle } from '../../platform/http/handle';
import { refreshOrder } from './fulfilment/refresh';
import { loadOwnOrder } from './store';
import { toOrderView } from './views';

export const getOrder = handle(ordersApi.getOrder, async ({ user, input }) =>
  toOrderView(await refreshOrder(await loadOwnOrder(user.id, input.id))),
);
