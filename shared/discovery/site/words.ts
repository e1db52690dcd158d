import { msg, phrase, toPhrase } from '../../text/messages';

/** What the academy calls its subscription and its currency. */
export interface Words {
  fuel: string;
  coin: string;
  coins: string;
}

export const DEFAULT_WORDS: Words = { fuel: 'Fuel', coin: msg('coin'), coins: msg('coins') };

export const capitalize = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** `Thorium Fuel`. A plan whose name has the word already does not get it twice. */
export const planTitle = (name: string, { fuel }: Words) =>
  ` ${name} `.toLowerCase().includes(` ${fuel} `.toLowerCase()) ? name : `${name} ${fuel}`;

export const coinsPhrase = (count: number, { coin, coins }: Words) =>
  phrase('{count} {coins}', { count, coins: toPhrase(count === 1 ? coin : coins) });
