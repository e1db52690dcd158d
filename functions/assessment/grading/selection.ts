import { optionOrder, type AssessmentQuestion, shuffled } from '../questions';
import type { AttemptRecord } from './model';

interface SelectionOptions {
  isEligible?: (question: AssessmentQuestion) => boolean;
  /** Questions with a lower number are selected first. */
  priorityOf?: (question: AssessmentQuestion) => number;
}

export function selectQuestions(
  bank: AssessmentQuestion[],
  { questionCount, shuffleOptions }: { questionCount: number; shuffleOptions?: boolean },
  { isEligible = () => true, priorityOf = () => 0 }: SelectionOptions = {},
) {
  const drawn = shuffled([...bank.entries()].filter(([, question]) => isEligible(question)))
    .map(([index, question]) => ({ index, question, priority: priorityOf(question) }))
    .toSorted((a, b) => a.priority - b.priority)
    .slice(0, questionCount);
  return shuffled(drawn).map(
    ({ index, question }) => `${index}:${optionOrder(question, { shuffleOptions }).join('')}`,
  );
}

/** The bank's questions that an attempt's `draw` refers to. */
export const selectedQuestions = (draw: string[], bank: AssessmentQuestion[]) =>
  draw.map((entry) => bank[Number.parseInt(entry)] as AssessmentQuestion);

/**
 * Ids are built from the attempt id and the display position, so they leak nothing of the bank or the key.
 */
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

export type QuestionSlot = ReturnType<typeof slotsOf>[number];

/** Each slot with its question. */
export const paperOf = (attempt: AttemptRecord, bank: AssessmentQuestion[]) =>
  slotsOf(attempt).map((slot) => ({ ...slot, question: bank[slot.index] as AssessmentQuestion }));
