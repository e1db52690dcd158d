import { BANK_TO_TEST_RATIO } from '#shared/content/authoring/limits';
import { type AssessmentQuestion, wordingHash, loadBank } from '../../assessment/questions';
import { quoted } from '../../platform/file-problems';
import { now } from '../../platform/runtime';
import { type Course, itemsOf, type WorkingCourse, type WorkingItem } from '../catalog';

export const isReady = ({ source }: WorkingItem) =>
  !!source && !('levels' in source && source.levels.length === 0);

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
  return { ...draft, chapters: chapters.filter(({ items }) => items.length > 0) };
}

function itemProblem(item: WorkingItem) {
  const name = quoted(item.name);
  if (item.upload?.error) return `The video of ${name} has failed. Replace it, or dismiss it.`;
  if (item.upload) return `The video of ${name} is still being prepared.`;
  if (isReady(item)) return [];
  return item.kind === 'quiz' ? `The quiz ${name} has no questions.` : `The lecture ${name} has no video.`;
}

/** The problems that block publishing a draft. */
export async function findPublishProblems(draft: WorkingCourse) {
  const { certification, chapters } = draft;
  const items = itemsOf(draft);
  const problems = [
    ...(items.some(({ kind }) => kind === 'lecture') ? [] : ['The course has no lecture yet.']),
    ...chapters.flatMap(({ name, items: own }) =>
      own.length > 0 ? [] : `The chapter ${quoted(name)} is empty.`,
    ),
    ...items.flatMap(itemProblem),
  ];
  if (!certification) return problems;
  const [{ length }, { questionCount }] = [await loadBank(certification.bank), certification];
  if (length >= BANK_TO_TEST_RATIO * questionCount) return problems;
  return [
    ...problems,
    `A certification test of ${questionCount} needs a bank of ${BANK_TO_TEST_RATIO * questionCount} questions, and has ${length}.`,
  ];
}

/** Separate from `findPublishProblems`, because it reads every question bank of the course. */
export async function findLeakedQuestions(draft: WorkingCourse) {
  if (!draft.certification) return [];
  const namesOf = (question: AssessmentQuestion) => [question.id, wordingHash(question)];
  const secret = new Set((await loadBank(draft.certification.bank)).flatMap(namesOf));
  const problems = [];
  for (const { name, source } of itemsOf(draft)) {
    const questions = source?.kind === 'quiz' ? await loadBank(source.bank) : [];
    for (const { text } of questions.filter((question) =>
      namesOf(question).some((each) => secret.has(each)),
    )) {
      problems.push(
        `The quiz ${quoted(name)} shows the answer to the certification's question ${quoted(text)}. Keep it in one of them.`,
      );
    }
  }
  return problems;
}
