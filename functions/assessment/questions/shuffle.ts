import { randomInt } from 'node:crypto';
import { hasFixedOptionOrder } from '#shared/assessment/questions/option-order';
import type { Question } from '#shared/assessment/questions/question';

export function shuffled<Entry>(entries: Entry[]) {
  const left = [...entries];
  return entries.flatMap(() => left.splice(randomInt(left.length), 1));
}

/** The option indexes in display order: the author's order, unless the author enabled shuffling. */
export function optionOrder(question: Question, { shuffleOptions }: { shuffleOptions?: boolean }) {
  const order = [...(question.options ?? []).keys()];
  return shuffleOptions && !hasFixedOptionOrder(question) ? shuffled(order) : order;
}
