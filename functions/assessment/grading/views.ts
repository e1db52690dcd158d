import type { AnswerSheet, Attempt, AttemptQuestion } from '#shared/assessment/grading/api';
import { type Marking, partsFor, percentOf, toMarks } from '#shared/assessment/grading/marking';
import { byKind } from '#shared/by-kind';
import { now } from '../../platform/runtime';
import { loadBank, type Question } from '../questions';
import { paperOf, type Slot, slotsOf } from './draw';
import type { AttemptRecord, Graded } from './model';
import { toShown } from './responses';

export function subjectOf(attempt: AttemptRecord) {
  const { id, kind, title, course, marking, startedAt } = attempt;
  const ofKind = byKind(attempt, {
    quiz: ({ quiz }) => ({ quiz }),
    certification: ({ holder }) => ({ holder }),
  });
  return { attemptId: id, kind, title, course, ...ofKind, marking, startedAt };
}

export const totalsOf = ({ parts, maxParts, right, wrong, left, submittedAt }: Graded) => ({
  marks: toMarks(parts),
  maxMarks: toMarks(maxParts),
  percent: percentOf({ parts, maxParts }),
  right,
  wrong,
  left,
  submittedAt,
});

/** Lists each field explicitly, so that no part of the answer key can leak. */
export function asked(
  { id, options, question }: Slot & { question: Question },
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

export function sheetOf(attempt: AttemptRecord): AnswerSheet {
  const slots = attempt.graded ? [] : slotsOf(attempt);
  return {
    status: attempt.graded ? 'submitted' : 'open',
    now: now(),
    deadline: attempt.deadline,
    interruptions: attempt.interruptions.length,
    lateAnswers: attempt.late?.length,
    responses: Object.fromEntries(
      slots.flatMap((slot) =>
        slot.response ? [[slot.id, { ...slot.response, answer: toShown(slot) }]] : [],
      ),
    ),
  };
}

export async function attemptView(attempt: AttemptRecord): Promise<Attempt> {
  const paper = attempt.graded ? [] : paperOf(attempt, await loadBank(attempt.bank));
  return {
    ...subjectOf(attempt),
    ...sheetOf(attempt),
    questions: paper.map((slot) => asked(slot, attempt.marking)),
  };
}
