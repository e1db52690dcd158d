import { counted } from '../../counted';

/** Some of what a purchase gave: `1 day of Fuel`, `40 coins`. */
export const describeGoods = (count: number, unit: 'days' | 'coins') =>
  unit === 'days' ? `${counted(count, 'day')} of Fuel` : counted(count, 'coin');
