import type { Answer, AnswerChange } from '#shared/assessment/grading/api';
import { isAnswered } from '#shared/assessment/grading/marking';
import { MAX_MAGNITUDE } from '#shared/assessment/questions/question';
import { SECOND } from '#shared/time';
import { InvalidInput } from '../../platform/errors';
import type { AttemptRecord, StoredAnswer } from './model';
import { type QuestionSlot, slotsOf } from './selection';

/** A change dated far in the future would block every later change. */
const MAX_CLOCK_LEAD = 5 * SECOND;

function toStoredAnswer(slot: QuestionSlot, answer: Answer): StoredAnswer {
  if (answer === null || !isAnswered(answer)) return null;
  if ((typeof answer === 'number') !== (slot.options.length === 0)) {
    throw new InvalidInput(
      `The question ${slot.id} takes ${slot.options.length > 0 ? 'a list of option ids' : 'a number'}.`,
    );
  }
  if (typeof answer === 'number') {
    // Clamped: DynamoDB cannot hold every JSON number, and no answer key is outside this range.
    const held = Math.max(-10 * MAX_MAGNITUDE, Math.min(10 * MAX_MAGNITUDE, answer));
    return Math.abs(held) < 1e-120 ? 0 : held;
  }
  const chosen = slot.options.filter(({ id }) => answer.includes(id));
  if (chosen.length < new Set(answer).size)
    throw new InvalidInput(`The question ${slot.id} has no such option.`);
  return chosen.map(({ index }) => index);
}

export function toClientAnswer({ options, response }: QuestionSlot): Answer {
  const answer = response?.answer ?? null;
  return Array.isArray(answer)
    ? options.filter(({ index }) => answer.includes(index)).map(({ id }) => id)
    : answer;
}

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
    const response = { answer: toStoredAnswer(slot, change.answer), review: change.review, at };
    if (at > (responses[slot.place]?.at ?? -1)) responses[slot.place] = response;
  }
  for (const [questionId, answer] of Object.entries(answers)) {
    const slot = slotOf(questionId);
    responses[slot.place] = { answer: toStoredAnswer(slot, answer), review: false, at: now };
  }
  return { ...attempt, responses };
}
