import { randomInt } from 'node:crypto';

/** Up to `count` of the entries, chosen at random and in random order. */
export function sample<Entry>(entries: readonly Entry[], count: number) {
  const all = [...entries];
  for (let at = 0; at < Math.min(count, all.length); at++) {
    const other = randomInt(at, all.length);
    [all[at], all[other]] = [all[other] as Entry, all[at] as Entry];
  }
  return all.slice(0, count);
}

export const shuffled = <Entry>(entries: Entry[]) => sample(entries, entries.length);
