import type { Offering } from '../offering';

export type Sections = [heading: string, ...paragraphs: string[]][];

export const listOf = (items: (string | false)[], type: 'conjunction' | 'disjunction' = 'conjunction') =>
  new Intl.ListFormat('en-IN', { type }).format(items.filter((item) => item !== false));

/** What is on sale, as the subject of a plural verb. */
export function goodsOf({ words, fuel, coins, courses }: Offering, type?: 'disjunction') {
  const plans = coins ? words.fuel : `${words.fuel} plans`;
  return listOf([fuel && plans, (courses || !fuel) && 'courses', coins && words.coins], type);
}
