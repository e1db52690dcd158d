import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { endOfValidity, isRenewable, lastDayOf, endPhrase } from '#shared/commerce/products/validity';
import { msg, phrase } from '#shared/text/messages';
import { DAY, longIstDate } from '#shared/time';
import { ApiError } from '../../../platform/errors';
import { now } from '../../../platform/runtime';
import { addToCount, findPlace, seatCapOf } from '../../caps';
import {
  endOf,
  type Entitlement,
  grantIdOf,
  listEntitlements,
  loadHoldings,
  nextStart,
  saveEntitlement,
  toEntitlement,
} from '../../entitlements';
import type { CoursesPlan, Order } from '../model';
import type { Product } from './product';
import { isCountedElsewhere, priceUpgrade } from './upgrade';

class SoldOut extends ApiError {
  constructor() {
    super(409, 'sold_out', msg('All of its seats are taken.'));
  }
}

/** Refuses a purchase that would open nothing for even a day longer. */
function findRefusal(held: Entitlement[], { id: productId, name, courseIds, validity }: CoursesPlan) {
  const until = endOfValidity(validity, nextStart(held, productId, now()));
  const isHeld = (id: string) =>
    held.some((each) => each.courseIds.includes(id) && endOf(each) > until - DAY);
  return courseIds.every(isHeld)
    ? new ApiError(409, 'already_held', phrase('You already have all of {name}.', { name }))
    : undefined;
}

const hasSeat = (held: Entitlement[], productId: string) =>
  held.some(
    (each) => each.source === 'order' && each.productId === productId && each.withdrawn?.by !== 'refund',
  );

/** Changes an order's entitlement, and the count of seats with it. Undefined if there is nothing to change. */
async function changeEntitlement(
  { id, userId, plan }: Order,
  change: (held: Entitlement) => Entitlement | false,
) {
  const holdings = await loadHoldings(userId);
  const { entitlements } = holdings;
  const held = entitlements.find((each) => each.id === grantIdOf('order', id));
  const changed = held && change(held);
  if (!held || !changed) return undefined;
  const after = entitlements.map((each) => (each === held ? changed : each));
  const seats = Number(hasSeat(after, plan.id)) - Number(hasSeat(entitlements, plan.id));
  return {
    wasUpgraded: isCountedElsewhere(entitlements, held),
    writes: [
      ...(await saveEntitlement(holdings, changed)),
      ...(seats === 0 ? [] : [addToCount(seatCapOf({ id: plan.id }), seats)]),
    ],
  };
}

export const describeAccess = ({ validity }: Pick<Order, 'validity'>) =>
  validity
    ? `Online courses, ${longIstDate(validity.from)} to ${lastDayOf(validity.until)}`
    : 'Online courses, for life';

export const coursesProduct = (plan: CoursesPlan): Product => ({
  async checkBuyer(userId) {
    const held = await listEntitlements(userId);
    const refusal = findRefusal(held, plan);
    if (refusal) throw refusal;
    const seatCap = plan.maxSeats && !hasSeat(held, plan.id) ? seatCapOf(plan) : undefined;
    if (seatCap && (await findPlace(userId, seatCap)).isFull) throw new SoldOut();
    return { ...(await priceUpgrade(held, plan)), seatCap };
  },

  async grant({ id: orderId, userId, upgrade }) {
    const holdings = await loadHoldings(userId);
    const { entitlements: held } = holdings;
    const { id: productId, name: productName, courseIds, validity } = plan;
    const queues = isRenewable(validity);
    const from = queues ? nextStart(held, productId, now()) : now();
    const until = endOfValidity(validity, from);
    const grant = {
      id: grantIdOf('order', orderId),
      source: 'order',
      productId,
      productName,
      courseIds,
      until,
    } as const;
    const entitlement = {
      ...(await toEntitlement(userId, grant)),
      from,
      length: queues ? until - from : undefined,
      upgradeOf: upgrade?.entitlementIds,
    };
    const seat = hasSeat(held, productId) ? undefined : await findPlace(userId, seatCapOf(plan));
    const isCreditGone = held.some(
      (each) =>
        upgrade?.entitlementIds.includes(each.id) && (each.withdrawn || isCountedElsewhere(held, each)),
    );
    return {
      writes: [...(await saveEntitlement(holdings, entitlement)), ...(seat?.take ?? [])],
      validity: until < FOR_LIFE ? { from, until: Math.max(until, from + 1) } : undefined,
      alreadyHeld: !!findRefusal(held, plan),
      objection: seat?.isFull ? 'soldOut' : isCreditGone ? 'creditGone' : undefined,
    };
  },

  // A part refund is a lower price. Taking days off would end a course before the exam that it is for.
  async takeBack(order, _, isWhole) {
    const withdraw = (held: Entitlement): Entitlement | false =>
      held.withdrawn?.by !== 'refund' && {
        ...held,
        withdrawn: { at: held.withdrawn?.at ?? now(), by: 'refund' },
      };
    const changed = isWhole ? await changeEntitlement(order, withdraw) : undefined;
    return {
      unit: 'access',
      taken: Number(!!changed),
      shortfall: Number(!!changed?.wasUpgraded),
      writes: changed?.writes ?? [],
    };
  },

  async giveBack(order) {
    const restore = ({ withdrawn, length, ...held }: Entitlement): Entitlement | false => {
      if (withdrawn?.by !== 'refund') return false;
      const lost = withdrawn.at < held.until ? Math.max(0, now() - Math.max(withdrawn.at, held.from)) : 0;
      return { ...held, length: length && length + lost };
    };
    return (await changeEntitlement(order, restore))?.writes ?? [];
  },

  invoiceLine: describeAccess,

  receiptLine: ({ validity }) =>
    phrase('It is yours {end}.', { end: endPhrase(validity?.until ?? FOR_LIFE) }),

  account: 'courses',
});
