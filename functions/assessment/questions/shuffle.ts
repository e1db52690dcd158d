import { randomInt } from 'node:crypto';
import { hasFixedOptionOrder } from '#shared/assessment/questions/option-order';
import type { Question } from '#shared/assessment/questions/question';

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

/** The option indexes in display order: the author's order, unless the author enabled shuffling. */
export function optionOrder(question: Question, { shuffleOptions }: { shuffleOptions?: boolean }) {
  const order = [...(question.options ?? []).keys()];
  return shuffleOptions && !hasFixedOptionOrder(question) ? shuffled(order) : order;
}
