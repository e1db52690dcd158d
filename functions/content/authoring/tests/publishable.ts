import { scheduleOf } from '#shared/assessment/tests/schedule';
import type { TestSettings } from '#shared/assessment/tests/settings';
import { pluralize } from '#shared/pluralize';
import { isCertification, isInQuiz, isTest, type Library } from '../../../assessment/library';
import type { AssessmentQuestion } from '../../../assessment/questions';
import { findTestState, hasCandidates, paperShapeOf } from '../../../assessment/tests';
import { quoted } from '../../../platform/file-problems';
import { now } from '../../../platform/runtime';
import type { TestSource } from '../../catalog';

export interface TestToPublish {
  id: string;
  source: TestSource;
  questions: AssessmentQuestion[];
}

/** Candidates are ranked against one another, so what the first of them met holds for the rest. */
export async function findChangeProblem({ id, source: { settings }, questions }: TestToPublish) {
  const { shape, closesAt, endsAt = 0, extendedTo, releasedAt } = await findTestState(id);
  const next = scheduleOf(settings, extendedTo);
  const problem = [
    shape !== paperShapeOf(questions, settings) &&
      'Students have started it, so its questions, their order and their sections must stay. Correct a question, give marks to all, or add a new test.',
    (closesAt === undefined) !== (next.closesAt === undefined) &&
      'Students have started it, so it cannot gain or lose a closing time. Add a new test.',
    releasedAt !== undefined &&
      (next.closesAt ?? 0) > Math.max(now(), closesAt ?? 0) &&
      'Its results and keys are out, so it cannot open again. Add a new test.',
    ((next.closesAt ?? 0) < (closesAt ?? 0) || (next.endsAt ?? 0) < endsAt) &&
      now() < endsAt &&
      'Students have started it, so it cannot close earlier or take extra time away.',
  ].find((each) => typeof each === 'string');
  return shape && problem && (await hasCandidates(id)) ? problem : undefined;
}

/** `ownCourseId`'s certification is left to the caller, who knows what it is about to hold. */
export function findCertificationLeak({ questions }: TestToPublish, { rows }: Library, ownCourseId: string) {
  const leaked = questions.find(({ id }) =>
    rows.get(id)?.uses.some((bankId) => isCertification(bankId) && bankId !== ownCourseId),
  );
  return (
    leaked &&
    `Its results would show the answer to a certification's question ${quoted(leaked.text)}. Remove it.`
  );
}

/** For a test that nobody has started. */
export const findClosedWarning = ({ closesAt = Infinity }: TestSettings) =>
  closesAt <= now()
    ? ['Its closing time has passed, so nobody can sit it for a rank, and its keys are shown at once.']
    : [];

/** Where else students meet a test's questions. */
export function findReuseWarnings({ id: testId, questions }: TestToPublish, { rows }: Library) {
  const listed = questions.flatMap(({ id }) => rows.get(id) ?? []);
  const inQuizzes = listed.filter(isInQuiz).length;
  const inTests = listed.filter(({ uses }) => uses.some((id) => isTest(id) && id !== testId)).length;
  return [
    ...(inQuizzes > 0
      ? [
          `It shares ${pluralize(inQuizzes, 'question')} with quizzes, which leave them out until its results are out.`,
        ]
      : []),
    ...(inTests > 0
      ? [`It shares ${pluralize(inTests, 'question')} with other tests, whose results show the answers.`]
      : []),
  ];
}
