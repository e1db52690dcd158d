import { type AssessmentQuestion, drawInGroups, drawLayout, readLayout } from '../questions';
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
  return drawInGroups(
    [...bank.entries()].filter(([, question]) => isEligible(question)),
    questionCount,
    ([, question]) => question.passage,
    ([, question]) => priorityOf(question),
  ).map(([index, question]) => `${index}:${drawLayout(question, { shuffleOptions })}`);
}

/** The bank's questions that an attempt's `draw` refers to. */
export const selectedQuestions = (draw: string[], bank: AssessmentQuestion[]) =>
  draw.map((entry) => bank[Number.parseInt(entry)] as AssessmentQuestion);

/**
 * Ids are built from the attempt id and the display position, so they leak nothing of the bank or the key.
 */
export function slotsOf({ id: attemptId, draw, responses }: AttemptRecord) {
  return draw.map((entry, place) => {
    const id = `${attemptId.slice(-8)}-${place + 1}`;
    const layout = readLayout(entry.slice(entry.indexOf(':') + 1), id);
    return { id, place, index: Number.parseInt(entry), ...layout, response: responses[place] };
  });
}

export type QuestionSlot = ReturnType<typeof slotsOf>[number];

/** Each slot with its question. */
export const paperOf = (attempt: AttemptRecord, bank: AssessmentQuestion[]) =>
  slotsOf(attempt).map((slot) => ({ ...slot, question: bank[slot.index] as AssessmentQuestion }));
