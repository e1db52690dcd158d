import { coinsPhrase, DEFAULT_WORDS } from '../../discovery/site/words';
import { phrase, t } from '../../text/messages';

export const GOODS_UNITS = ['days', 'coins', 'access'] as const;

/** A quantity of what a purchase granted: `1 day of Fuel`, `40 coins`. Access to courses is taken back whole. */
export const goodsPhrase = (count: number, unit: (typeof GOODS_UNITS)[number], words = DEFAULT_WORDS) =>
  ({
    days: phrase('{count, plural, one {# day} other {# days}} of {fuel}', { count, fuel: words.fuel }),
    coins: coinsPhrase(count, words),
    access: phrase(count > 0 ? 'the access that it gave' : 'no access'),
  })[unit];

export const describeGoods = (...goods: Parameters<typeof goodsPhrase>) => t(goodsPhrase(...goods));
