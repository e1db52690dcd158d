import type { AnswerSheet, Attempt, AttemptQuestion } from '#shared/assessment/grading/api';
import { type Marking, partsFor, percentOf, toMarks } from '#shared/assessment/grading/marking';
import { showQuestion } from '#shared/assessment/questions/answering';
import { byKind } from '#shared/by-kind';
import { now } from '../../platform/runtime';
import { loadBank, type Question, toClientAnswer } from '../questions';
import { type AttemptRecord, type GradingResult } from './model';
import { paperOf, type QuestionSlot, slotsOf } from './selection';
import { liveDetailsOf, testPaperView } from './tests/views';

export function subjectOf(attempt: AttemptRecord) {
  const { id, kind, title, course, marking, startedAt } = attempt;
  const ofKind = byKind(attempt, {
    quiz: ({ quiz }) => ({ quiz }),
    certification: ({ holder }) => ({ holder }),
    test: ({ test }) => ({ test }),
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

export function toQuestionView(
  slot: QuestionSlot & { question: Question },
  marking: Marking,
): AttemptQuestion {
  const { right, wrong } = partsFor(marking, slot.question);
  return {
    id: slot.id,
    ...showQuestion(slot.question, slot),
    marks: toMarks(right),
    penalty: toMarks(Math.abs(wrong)),
  };
}

export async function answerSheetOf(attempt: AttemptRecord): Promise<AnswerSheet> {
  const slots = attempt.graded ? [] : slotsOf(attempt);
  return {
    status: attempt.graded ? 'submitted' : 'open',
    now: now(),
    deadline: attempt.deadline,
    interruptions: attempt.interruptions.length,
    lateAnswers: attempt.late?.length,
    responses: Object.fromEntries(
      slots.flatMap((slot) =>
        slot.response
          ? [[slot.id, { ...slot.response, answer: toClientAnswer(slot, slot.response.answer) }]]
          : [],
      ),
    ),
    ...(attempt.kind === 'test' && !attempt.graded && (await liveDetailsOf(attempt))),
  };
}

async function paperView(attempt: AttemptRecord) {
  if (attempt.graded) return { questions: [] };
  if (attempt.kind === 'test') return testPaperView(attempt);
  const paper = paperOf(attempt, await loadBank(attempt.bank));
  return { questions: paper.map((slot) => toQuestionView(slot, attempt.marking)) };
}

export async function attemptView(attempt: AttemptRecord): Promise<Attempt> {
  const [sheet, paper] = await Promise.all([answerSheetOf(attempt), paperView(attempt)]);
  return { ...subjectOf(attempt), ...sheet, ...paper };
}
