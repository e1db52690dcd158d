import { ordersApi } from '#shared/commerce/orders/api';
import { handle } from '../../platform/http/handle';
import { toOrderView } from './fuel-periods';
import { refreshed } from './fulfilment/refresh';
import { loadOwnOrder } from './store';

export const getOrder = handle(ordersApi.getOrder, async ({ user, input }) =>
  toOrderView(await refreshed(await loadOwnOrder(user.id, input.id))),
);
