import { pluralize } from '../../pluralize';

/** A quantity of what a purchase granted: `1 day of Fuel`, `40 coins`. */
export const describeGoods = (count: number, unit: 'days' | 'coins') =>
  unit === 'days' ? `${pluralize(count, 'day')} of Fuel` : pluralize(count, 'coin');
