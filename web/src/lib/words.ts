import { capitalize } from '#shared/discovery/site/words';
import { formatQuantity } from './format';
import { site } from './site';

/** `1 coin`, `1,000 coins`, in the academy's words. */
export const formatCoins = (count: number) =>
  formatQuantity(count, site.brand.words.coin, site.brand.words.coins);

/** The word for coins as a heading has it. */
export const coinsTitle = (number: 'coin' | 'coins' = 'coins') => capitalize(site.brand.words[number]);
