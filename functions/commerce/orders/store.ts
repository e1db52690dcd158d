import { createHash } from 'node:crypto';
import { NotFound } from '../../platform/errors';
import { invalidate } from '../../platform/invalidations';
import { retryIfChanged } from '../../platform/revisions';
import { now } from '../../platform/runtime';
import {
  CONSISTENT,
  getItem,
  getItems,
  put,
  queryAll,
  queryPage,
  RETRY,
  sortable,
  stableJson,
  unchanged,
} from '../../platform/table';
import { isSettled, type Order, type OrderTerms } from './model';

/** Every checkout adds an order to the sweep index, which would be a hot key without sharding. */
const SWEEP_SHARDS = 4;
const SETTLED = 'SETTLED#';
const OPEN = 'OPEN#';

const key = (id: string) => ({ pk: `ORDER#${id}`, sk: 'ORDER' });
const gatewayKey = (gatewayOrderId: string) => ({ pk: `GATEWAY_ORDER#${gatewayOrderId}`, sk: 'ORDER' });
const openKey = (userId: string, planId: string) => ({ pk: `USER#${userId}`, sk: `OPEN_ORDER#${planId}` });
const lastKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'LAST_ORDER' });
const ordersOf = (userId: string) => `ORDERS#${userId}`;
const sweepShard = (shard: number) => `SWEEP#${shard}`;

export const findOrder = (id: string) => getItem<Order>(key(id), CONSISTENT);

export const findOrders = async (ids: string[]) =>
  (await getItems<Order>(ids.map(key), CONSISTENT)).filter((order) => !!order);

export async function loadOrder(id: string) {
  const order = await findOrder(id);
  if (!order) throw new NotFound('That order');
  return order;
}

/** Another student's order gives the same error as a missing one, so that ids cannot be probed. */
export async function loadOwnOrder(userId: string, id: string) {
  const order = await loadOrder(id);
  if (order.userId !== userId) throw new NotFound('That order');
  return order;
}

/** Optimistic lock: applies only if the order is unchanged since `read`. */
export function saveOrder(read: Order, changes: Partial<Order> = {}) {
  const order = { ...read, ...changes, version: read.version + 1 };
  const { checkAt } = order;
  return put(
    {
      ...order,
      ...key(order.id),
      type: 'order',
      gsi1pk: ordersOf(order.userId),
      gsi1sk: `${isSettled(order) ? SETTLED : OPEN}${sortable(order.createdAt)}`,
      gsi2pk: checkAt ? sweepShard(order.createdAt % SWEEP_SHARDS) : undefined,
      gsi2sk: checkAt ? sortable(checkAt) : undefined,
    },
    retryIfChanged('version', read.version),
  );
}

/** Saves the order, makes it the student's last transaction, and invalidates their open pages. */
export const saveOrderAndInvalidate = (read: Order, changes: Partial<Order>) => [
  saveOrder(read, { ...changes, updatedAt: now() }),
  ...(read.erased
    ? []
    : [
        put({ ...lastKey(read.userId), type: 'lastOrder', orderId: read.id }),
        invalidate(read.userId, 'orders'),
      ]),
];

async function findOrderByPointer(pointerKey: { pk: string; sk: string }) {
  const pointer = await getItem<{ orderId: string }>(pointerKey, CONSISTENT);
  return pointer && findOrder(pointer.orderId);
}

export const findLastOrder = (userId: string) => findOrderByPointer(lastKey(userId));

export const findByGatewayId = (gatewayOrderId: string) => findOrderByPointer(gatewayKey(gatewayOrderId));

export const putGatewayId = (gatewayOrderId: string, orderId: string) =>
  put({ ...gatewayKey(gatewayOrderId), type: 'gatewayOrder', orderId });

/** The student's latest order for this plan, and a write that replaces it with a new one. */
export async function findOpenOrder(userId: string, terms: OrderTerms) {
  const pointerKey = openKey(userId, terms.plan.id);
  const pointer = await getItem<{ orderId: string; fingerprint: string }>(pointerKey, CONSISTENT);
  const fingerprint = fingerprintOf(terms);
  return {
    sameTerms: pointer?.fingerprint === fingerprint ? await findOrder(pointer.orderId) : undefined,
    replaceWith: (orderId: string) =>
      put(
        { ...pointerKey, type: 'openOrder', orderId, fingerprint },
        { if: unchanged('orderId', pointer?.orderId), orElse: RETRY },
      ),
  };
}

const fingerprintOf = (terms: OrderTerms) =>
  createHash('sha256').update(stableJson(terms)).digest('base64url');

export const findSettledOrders = (userId: string, cursor?: string) =>
  queryPage<Order>({ index: 'gsi1', pk: ordersOf(userId), prefix: SETTLED, descending: true, cursor });

const LATEST_ORDER_COUNT = 20;

/** Includes unpaid orders, since those are what students ask about. */
export async function findLatestOrders(userId: string) {
  const pages = await Promise.all(
    [SETTLED, OPEN].map((prefix) =>
      queryPage<Order>({
        index: 'gsi1',
        pk: ordersOf(userId),
        prefix,
        descending: true,
        limit: LATEST_ORDER_COUNT,
      }),
    ),
  );
  return pages
    .flatMap((page) => page.items)
    .toSorted((a, b) => b.createdAt - a.createdAt)
    .slice(0, LATEST_ORDER_COUNT);
}

export async function findOrdersToCheck() {
  const shards = Array.from({ length: SWEEP_SHARDS }, (_, shard) =>
    queryPage<Order>({ index: 'gsi2', pk: sweepShard(shard), upTo: sortable(now()), limit: 250 }),
  );
  return (await Promise.all(shards)).flatMap((page) => page.items);
}

export const findEveryOrder = (userId: string) => queryAll<Order>({ index: 'gsi1', pk: ordersOf(userId) });
