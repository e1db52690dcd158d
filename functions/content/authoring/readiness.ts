import { BANK_TO_TEST_RATIO } from '#shared/content/authoring/limits';
import { isAssessment } from '#shared/content/catalog/ids';
import { loadLibrary } from '../../assessment/library';
import { type AssessmentQuestion, wordingHash, loadBank } from '../../assessment/questions';
import { quoted } from '../../platform/file-problems';
import { now } from '../../platform/runtime';
import {
  assessmentOf,
  type Course,
  itemsOf,
  sampleOf,
  testOf,
  type WorkingCourse,
  type WorkingItem,
} from '../catalog';
import { findPaperProblems } from './tests/check';
import { findCertificationLeak, findChangeProblem } from './tests/publishable';

export const isReady = ({ source }: WorkingItem) =>
  !!source &&
  !('levels' in source && source.levels.length === 0) &&
  !('outline' in source && source.outline.questionCount === 0);

/** A draft as it would be published now, without the items that still lack their content. */
export function publishablePart(draft: WorkingCourse): Course {
  const time = now();
  const chapters = draft.chapters.map((chapter) => ({
    ...chapter,
    items: chapter.items
      .filter(isReady)
      .flatMap(({ upload: _upload, source, publishedAt = time, ...item }) =>
        source ? { ...item, source, publishedAt } : [],
      ),
  }));
  return {
    ...draft,
    sampleId: sampleOf(draft)?.id,
    chapters: chapters.filter(({ items }) => items.length > 0),
  };
}

function itemProblem(item: WorkingItem) {
  const name = quoted(item.name);
  if (item.upload?.error) return `The video of ${name} has failed. Replace it, or dismiss it.`;
  if (item.upload) return `The video of ${name} is still being prepared.`;
  if (isReady(item)) return [];
  return isAssessment(item)
    ? `The ${item.kind} ${name} has no questions.`
    : `The lecture ${name} has no video.`;
}

/** The problems that block publishing a draft. */
export async function findPublishProblems(draft: WorkingCourse) {
  const { certification, chapters } = draft;
  const items = itemsOf(draft);
  const problems = [
    ...(items.some(({ kind }) => kind === 'lecture' || kind === 'test')
      ? []
      : ['The course has no lecture or test yet.']),
    ...chapters.flatMap(({ name, items: own }) =>
      own.length > 0 ? [] : `The chapter ${quoted(name)} is empty.`,
    ),
    ...items.flatMap(itemProblem),
    ...items
      .filter(({ id, paid }) => id === draft.sampleId && paid)
      .map(
        ({ name }) =>
          `The sample lecture ${quoted(name)} is paid. Make it free, or change it under Sales page.`,
      ),
  ];
  if (!certification) return problems;
  const [{ length }, { questionCount }] = [await loadBank(certification.bank), certification];
  if (length >= BANK_TO_TEST_RATIO * questionCount) return problems;
  return [
    ...problems,
    `A certification test of ${questionCount} needs a bank of ${BANK_TO_TEST_RATIO * questionCount} questions, and has ${length}.`,
  ];
}

/** What stands in the way of publishing a course's tests. `loadQuestions` gives a bank by its version. */
export async function findTestProblems(
  course: WorkingCourse,
  loadQuestions: (version: string) => Promise<AssessmentQuestion[]> = loadBank,
) {
  const problems = [];
  for (const item of itemsOf(course)) {
    const source = testOf(item);
    if (!source) continue;
    const test = { id: item.id, source, questions: await loadQuestions(source.bank) };
    const found = [
      ...findPaperProblems(test.questions, source.settings),
      findCertificationLeak(test, await loadLibrary(), course.id),
      await findChangeProblem(test),
    ];
    problems.push(
      ...found.flatMap((problem) => (problem ? `The test ${quoted(item.name)}: ${problem}` : [])),
    );
  }
  return problems;
}

/** Separate from `findPublishProblems`, because it reads the bank of every item, or of the one with `itemId`. */
export async function findLeakedQuestions(draft: WorkingCourse, itemId?: string) {
  if (!draft.certification) return [];
  const namesOf = (question: AssessmentQuestion) => [question.id, wordingHash(question)];
  const secret = new Set((await loadBank(draft.certification.bank)).flatMap(namesOf));
  const problems = [];
  for (const item of itemsOf(draft).filter(({ id }) => id === (itemId ?? id))) {
    const source = assessmentOf(item);
    const questions = source ? await loadBank(source.bank) : [];
    for (const { text } of questions.filter((question) =>
      namesOf(question).some((each) => secret.has(each)),
    )) {
      problems.push(
        `The ${item.kind} ${quoted(item.name)} shows the answer to the certification's question ${quoted(text)}. Keep it in one of them.`,
      );
    }
  }
  return problems;
}

export const findAllProblems = async (draft: WorkingCourse) => [
  ...(await findPublishProblems(draft)),
  ...(await findLeakedQuestions(draft)),
  ...(await findTestProblems(draft)),
];
