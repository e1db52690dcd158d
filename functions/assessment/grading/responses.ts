import type { Answer, AnswerChange } from '#shared/assessment/grading/api';
import { MAX_CLOCK_LEAD } from '#shared/assessment/grading/attempts';
import { phrase } from '#shared/text/messages';
import { InvalidInput } from '../../platform/errors';
import { toStoredAnswer } from '../questions';
import type { AttemptRecord, StoredResponse } from './model';
import { type QuestionSlot, slotsOf } from './selection';
import { countClosedQuestions } from './tests/timing';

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
    if (!slot) throw new InvalidInput(phrase('This attempt has no question {questionId}.', { questionId }));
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
  return withoutLateAnswers(attempt, responses, now);
}

export const answerAt = ({ responses }: Pick<AttemptRecord, 'responses'>, place: number) =>
  JSON.stringify(responses[place]?.answer ?? null);

/** A timed section's answers stay as they were when it ended. */
function withoutLateAnswers(attempt: AttemptRecord, responses: AttemptRecord['responses'], now: number) {
  const closedCount = attempt.kind === 'test' ? countClosedQuestions(attempt, now) : 0;
  const refused = [...attempt.draw.keys()]
    .slice(0, closedCount)
    .filter((place) => answerAt({ responses }, place) !== answerAt(attempt, place));
  if (refused.length === 0) return { ...attempt, responses };
  // The change keeps its time, so that the device takes the server's answer in place of its own.
  const undone = refused.map(
    (place) =>
      [
        place,
        { ...responses[place], answer: attempt.responses[place]?.answer ?? null } as StoredResponse,
      ] as const,
  );
  const late = [...new Set([...(attempt.late ?? []), ...refused])];
  return { ...attempt, responses: { ...responses, ...Object.fromEntries(undone) }, late };
}
