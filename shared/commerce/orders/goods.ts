import { pluralize } from '../../pluralize';

export const GOODS_UNITS = ['days', 'coins', 'access'] as const;

/** A quantity of what a purchase granted: `1 day of Fuel`, `40 coins`. Access to courses is taken back whole. */
export const describeGoods = (count: number, unit: (typeof GOODS_UNITS)[number]) =>
  ({
    days: `${pluralize(count, 'day')} of Fuel`,
    coins: pluralize(count, 'coin'),
    access: count > 0 ? 'the access that it gave' : 'no access',
  })[unit];
