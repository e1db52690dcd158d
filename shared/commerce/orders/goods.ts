import { counted } from '../../counted';

/** A quantity of what a purchase granted: `1 day of Fuel`, `40 coins`. */
export const describeGoods = (count: number, unit: 'days' | 'coins') =>
  unit === 'days' ? `${counted(count, 'day')} of Fuel` : counted(count, 'coin');
