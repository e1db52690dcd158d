import type { Answer, AnswerChange } from '#shared/assessment/grading/api';
import { SECOND } from '#shared/time';
import { InvalidInput } from '../../platform/errors';
import { toStoredAnswer } from '../questions';
import type { AttemptRecord } from './model';
import { type QuestionSlot, slotsOf } from './selection';

/** A change dated far in the future would block every later change. */
const MAX_CLOCK_LEAD = 5 * SECOND;

const storedAnswerOf = (slot: QuestionSlot, answer: Answer) =>
  toStoredAnswer(slot, answer, `The question ${slot.id}`);

export interface SubmittedAnswers {
  /** Last write wins per question, so arrival order and duplicates make no difference. */
  changes: AnswerChange[];
  /** These answers override all changes. */
  answers?: Record<string, Answer>;
}

export function applyResponses(
  attempt: AttemptRecord,
  { changes, answers = {} }: SubmittedAnswers,
  now: number,
): AttemptRecord {
  const slots = new Map(slotsOf(attempt).map((slot) => [slot.id, slot]));
  const responses = { ...attempt.responses };
  function slotOf(questionId: string) {
    const slot = slots.get(questionId);
    if (!slot) throw new InvalidInput(`This attempt has no question ${questionId}.`);
    return slot;
  }
  for (const change of changes.toSorted((a, b) => b.at - a.at)) {
    const slot = slotOf(change.questionId);
    const at = Math.min(change.at, now + MAX_CLOCK_LEAD);
    const spent = change.spent && Math.min(change.spent, attempt.deadline - attempt.startedAt);
    const response = { answer: storedAnswerOf(slot, change.answer), review: change.review, spent, at };
    if (at > (responses[slot.place]?.at ?? -1)) responses[slot.place] = response;
  }
  for (const [questionId, answer] of Object.entries(answers)) {
    const slot = slotOf(questionId);
    responses[slot.place] = {
      answer: storedAnswerOf(slot, answer),
      review: false,
      spent: responses[slot.place]?.spent,
      at: now,
    };
  }
  return { ...attempt, responses };
}
