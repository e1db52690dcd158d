import { optionOrder, type Question, shuffled } from '../questions';
import type { AttemptRecord } from './model';

export function drawFrom(
  bank: Question[],
  { questionCount, shuffleOptions }: { questionCount: number; shuffleOptions?: boolean },
  eligible: (question: Question) => boolean = () => true,
) {
  return shuffled([...bank.entries()].filter(([, question]) => eligible(question)))
    .slice(0, questionCount)
    .map(([index, question]) => `${index}:${optionOrder(question, { shuffleOptions }).join('')}`);
}

/** An id is made of the attempt's id and a place on the screen, so it says nothing of the bank or the key. */
export function slotsOf({ id: attemptId, draw, responses }: AttemptRecord) {
  return draw.map((entry, place) => {
    const [index, order = ''] = entry.split(':');
    const id = `${attemptId.slice(-8)}-${place + 1}`;
    const options = Array.from(order, (digit, shown) => ({
      id: id + 'abcdefghij'.charAt(shown),
      index: Number(digit),
    }));
    return { id, place, index: Number(index), options, response: responses[place] };
  });
}

export type Slot = ReturnType<typeof slotsOf>[number];

/** Each slot with its question. */
export const paperOf = (attempt: AttemptRecord, bank: Question[]) =>
  slotsOf(attempt).map((slot) => ({ ...slot, question: bank[slot.index] as Question }));
