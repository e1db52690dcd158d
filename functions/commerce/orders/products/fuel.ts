import { DAYS_PER_MONTH, mayBuyFuel, RENEWAL_DAYS } from '#shared/commerce/fuel/rules';
import type { Words } from '#shared/discovery/site/words';
import { phrase } from '#shared/text/messages';
import { DAY, longIstDate } from '#shared/time';
import { findWords } from '../../../platform/brand';
import { findFuel } from '../../../platform/caller';
import { ApiError } from '../../../platform/errors';
import { now } from '../../../platform/runtime';
import type { FuelPlan } from '../../plans';
import { addFuel, removeFuel } from '../fuel-periods';
import type { Order } from '../model';
import type { Product } from './product';

class AlreadySubscribed extends ApiError {
  constructor({ fuel }: Words) {
    super(
      409,
      'already_subscribed',
      phrase('You already have {fuel}. You can renew it in its last {days} days.', {
        fuel,
        days: RENEWAL_DAYS,
      }),
    );
  }
}

const periodOf = ({ validity }: Pick<Order, 'validity'>) => validity ?? { from: 0, until: 0 };

export const fuelProduct = (plan: FuelPlan): Product => ({
  async checkBuyer(userId) {
    if (!mayBuyFuel(await findFuel(userId), now())) throw new AlreadySubscribed(await findWords());
    return {};
  },

  async grant(order) {
    const current = await findFuel(order.userId);
    return {
      ...(await addFuel(order, current, plan, plan.months * DAYS_PER_MONTH)),
      alreadyHeld: !mayBuyFuel(current, now()),
    };
  },

  async takeBack(order, share) {
    const { from, until } = periodOf(order);
    const due = share((until - from) / DAY);
    const { taken: length, writes } = await removeFuel(order, due * DAY);
    const taken = Math.ceil(length / DAY);
    return { unit: 'days', taken, shortfall: due - taken, writes };
  },

  giveBack: async (order, days) =>
    days === 0 ? [] : (await addFuel(order, await findFuel(order.userId), plan, days)).writes,

  invoiceLine(order) {
    const { from, until } = periodOf(order);
    return `Online courses, ${longIstDate(from)} to ${longIstDate(until)}`;
  },

  receiptLine: (order, { fuel }) =>
    phrase('Your {fuel} runs until {at, date, day}.', { fuel, at: periodOf(order).until }),

  account: 'fuel',
});
