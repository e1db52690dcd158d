import { ordersApi } from '#shared/commerce/orders/api';
import { handle } from '../../platform/http/handle';
import { toOrderView } from './fuel-periods';
import { refreshOrder } from './fulfilment/refresh';
import { loadOwnOrder } from './store';

export const getOrder = handle(ordersApi.getOrder, async ({ user, input }) =>
  toOrderView(await refreshOrder(await loadOwnOrder(user.id, input.id))),
);
