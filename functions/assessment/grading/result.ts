import type { AttemptResult, PendingResult, ReviewedQuestion } from '#shared/assessment/grading/api';
import { partsFor, toMarks } from '#shared/assessment/grading/marking';
import { showKey } from '#shared/assessment/questions/answering';
import { byKind } from '#shared/by-kind';
import { type Course, outlineItem } from '../../content/catalog';
import { outcomeOfCertification } from '../certificates';
import { toClientAnswer } from '../questions';
import { loadMarkedPaper } from './grade';
import { type AttemptRecord, isFirstAttempt, NotSubmitted } from './model';
import { findResultsTime, testResultOf } from './tests/result';
import { toQuestionView, subjectOf, totalsOf } from './views';

const MAX_WEAK_CHAPTERS = 5;

type Paper = Awaited<ReturnType<typeof loadMarkedPaper>>;

const reviewOf = (paper: Paper, { marking }: AttemptRecord): ReviewedQuestion[] =>
  paper.map((slot) => {
    const { question, outcome } = slot;
    return {
      ...toQuestionView(slot, marking),
      answer: toClientAnswer(slot, slot.response?.answer),
      outcome,
      questionId: question.marksToAll ? undefined : question.id,
      dropped: question.dropped,
      awarded: toMarks(partsFor(marking, question)[outcome]),
      ...showKey(question, slot),
    };
  });

function weakChapters(paper: Paper, course?: Course) {
  if (!course) return [];
  const missed = paper.filter(({ outcome }) => outcome !== 'right');
  return course.chapters
    .flatMap((chapter) => {
      const { id, name, items } = chapter;
      const count = missed.filter(({ question }) => question.chapterId === id).length;
      return count > 0 && items[0]
        ? { id, name, missed: count, item: outlineItem(course, chapter, items[0]) }
        : [];
    })
    .toSorted((a, b) => b.missed - a.missed)
    .slice(0, MAX_WEAK_CHAPTERS);
}

export async function resultOf(attempt: AttemptRecord): Promise<AttemptResult | PendingResult> {
  const { graded } = attempt;
  if (!graded) throw new NotSubmitted();
  const { endedBy, submittedAt } = graded;
  const common = {
    ...subjectOf(attempt),
    ...totalsOf(graded),
    endedBy,
    lateAnswers: attempt.late?.length,
    timeTaken: submittedAt - attempt.startedAt,
  };
  return byKind(attempt, {
    async quiz({ ranked }) {
      const review = reviewOf(await loadMarkedPaper(attempt), attempt);
      return { ...common, ranked, isFirst: isFirstAttempt(attempt), review };
    },
    async test(taken) {
      const { resultsAt, state } = await findResultsTime(taken);
      if (resultsAt) return { ...subjectOf(taken), submittedAt, lateAnswers: common.lateAnswers, resultsAt };
      const { score, ...result } = await testResultOf(taken, graded, state);
      return { ...common, ...totalsOf({ ...graded, ...score }), ...result };
    },
    async certification({ userId, id, holder }) {
      const [paper, { course, ...outcome }] = await Promise.all([
        loadMarkedPaper(attempt),
        outcomeOfCertification(userId, id),
      ]);
      return {
        ...common,
        ...outcome,
        holder: outcome.holder ?? holder,
        weakChapters: weakChapters(paper, course),
      };
    },
  });
}
