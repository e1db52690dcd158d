import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { NotFound } from '../../../platform/errors';
import { addToCount, seatCapOf } from '../../caps';
import { findPool, grantIdOf, newPool, putPool } from '../../entitlements';
import { putLookups } from '../lookups';
import { type Order, type SeatsPlan, withGstin } from '../model';
import { loadOrder, saveOrder } from '../store';

/** Stands where an order has its student's id, and so lists these sales together. No account has it. */
export const OFFLINE_BUYER = 'offline';

export const referenceTermOf = (reference: string) => reference.replace(/\s+/g, '');

export function toSaleView(order: Order) {
  if (!order.offline) throw new NotFound('That sale');
  return { ...withGstin(order), offline: order.offline, buyerName: order.buyer.address.name };
}

export async function loadSale(id: string) {
  const order = await loadOrder(id);
  const pool = order.poolId && (await findPool(order.poolId));
  if (!pool) throw new NotFound('That sale');
  return { order, pool };
}

/** The writes that store a paid sale with its seats. */
export function saleWrites(order: Order, plan: SeatsPlan) {
  const { id, validity, offline, buyer } = order;
  const pool = newPool(plan.seats, {
    id: grantIdOf('seat', id),
    source: 'seat',
    productId: plan.id,
    productName: plan.name,
    courseIds: plan.courseIds,
    until: validity?.until ?? FOR_LIFE,
  });
  return [
    saveOrder(order, { poolId: pool.id }),
    putPool(pool),
    addToCount(seatCapOf(plan), plan.seats),
    ...putLookups(order, [offline && referenceTermOf(offline.reference), buyer.email, buyer.gstin]),
  ];
}
