import { DEFAULT_WORDS } from '../../discovery/site/words';
import { pluralize } from '../../pluralize';
import { t } from '../../text/messages';

export const GOODS_UNITS = ['days', 'coins', 'access'] as const;

/** A quantity of what a purchase granted: `1 day of Fuel`, `40 coins`. Access to courses is taken back whole. */
export const describeGoods = (count: number, unit: (typeof GOODS_UNITS)[number], words = DEFAULT_WORDS) =>
  ({
    days: `${pluralize(count, 'day')} of ${words.fuel}`,
    coins: pluralize(count, words.coin, words.coins),
    access: count > 0 ? t('the access that it gave') : t('no access'),
  })[unit];
