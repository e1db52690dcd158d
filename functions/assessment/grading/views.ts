import type { AnswerSheet, Attempt, AttemptQuestion } from '#shared/assessment/grading/api';
import { type Marking, partsFor, percentOf, toMarks } from '#shared/assessment/grading/marking';
import { byKind } from '#shared/by-kind';
import { now } from '../../platform/runtime';
import { loadBank, type Question } from '../questions';
import type { AttemptRecord, GradingResult } from './model';
import { toClientAnswer } from './responses';
import { paperOf, type QuestionSlot, slotsOf } from './selection';

export function subjectOf(attempt: AttemptRecord) {
  const { id, kind, title, course, marking, startedAt } = attempt;
  const ofKind = byKind(attempt, {
    quiz: ({ quiz }) => ({ quiz }),
    certification: ({ holder }) => ({ holder }),
  });
  return { attemptId: id, kind, title, course, ...ofKind, marking, startedAt };
}

export const totalsOf = ({ parts, maxParts, right, wrong, left, submittedAt }: GradingResult) => ({
  marks: toMarks(parts),
  maxMarks: toMarks(maxParts),
  percent: percentOf({ parts, maxParts }),
  right,
  wrong,
  left,
  submittedAt,
});

/** Lists each field explicitly, so that no part of the answer key can leak. */
export function toQuestionView(
  { id, options, question }: QuestionSlot & { question: Question },
  marking: Marking,
): AttemptQuestion {
  const { right, wrong } = partsFor(marking, question);
  return {
    id,
    kind: question.kind,
    text: question.text,
    format: question.format,
    options:
      question.options &&
      options.map((option) => ({ id: option.id, text: question.options?.[option.index]?.text ?? '' })),
    marks: toMarks(right),
    penalty: toMarks(Math.abs(wrong)),
  };
}

export function answerSheetOf(attempt: AttemptRecord): AnswerSheet {
  const slots = attempt.graded ? [] : slotsOf(attempt);
  return {
    status: attempt.graded ? 'submitted' : 'open',
    now: now(),
    deadline: attempt.deadline,
    interruptions: attempt.interruptions.length,
    lateAnswers: attempt.late?.length,
    responses: Object.fromEntries(
      slots.flatMap((slot) =>
        slot.response ? [[slot.id, { ...slot.response, answer: toClientAnswer(slot) }]] : [],
      ),
    ),
  };
}

export async function attemptView(attempt: AttemptRecord): Promise<Attempt> {
  const paper = attempt.graded ? [] : paperOf(attempt, await loadBank(attempt.bank));
  return {
    ...subjectOf(attempt),
    ...answerSheetOf(attempt),
    questions: paper.map((slot) => toQuestionView(slot, attempt.marking)),
  };
}
