import { outlinePaper } from '#shared/assessment/tests/paper';
import { byKind } from '#shared/by-kind';
import { chapterIdOf, parseId } from '#shared/content/catalog/ids';
import { type AssessmentQuestion, loadBank, makeBank, storeBank } from '../../../assessment/questions';
import { NotFound } from '../../../platform/errors';
import type { Write } from '../../../platform/table';
import {
  bankVersionOf,
  assessmentOf,
  findInCourse,
  saveBankChange,
  withBankChanges,
  type WorkingCourse,
} from '../../catalog';
import { diffCourses } from '../differences';
import { getWorkspace, withEdits } from '../editing';
import { followSections, type Renames } from '../tests/sections';
import { levelsOf } from './levels';

export async function getBank(bankId: string) {
  const { workspace, course } = await getWorkspace(parseId(bankId).courseId);
  const version = bankVersionOf(course, bankId);
  if (!version) throw new NotFound('That bank');
  return { bankId, workspace, course, version, questions: await loadBank(version) };
}

export type LoadedDraftBank = Awaited<ReturnType<typeof getBank>>;

/** A quiz's or a test's question belongs to its chapter. A certification question may name any chapter, or none. */
export function resolveQuestionChapter(course: WorkingCourse, bankId: string, wanted?: string) {
  if (bankId !== course.id) return chapterIdOf(bankId);
  return course.chapters.find(({ id }) => id === wanted)?.id;
}

/** Stores the questions as a new bank version, and returns the writes that point the draft at it. */
export async function saveDraftBank(
  before: LoadedDraftBank,
  questions: AssessmentQuestion[],
  renames?: Renames,
): Promise<Write[]> {
  const { bankId, workspace, course } = before;
  const bank = makeBank(questions);
  if (bank.version === before.version) return [];
  await storeBank(bank, before.version);

  const source = findInCourse(course, bankId, assessmentOf)?.source;
  const derived =
    source &&
    byKind(source, {
      quiz: ({ settings }) => ({ levels: levelsOf(questions, settings) }),
      test(test) {
        const settings = followSections(test.settings, questions, renames);
        return { settings, outline: outlinePaper(questions, settings) };
      },
    });
  const change = { bank: bank.version, ...derived };
  const after = withBankChanges(course, { [bankId]: change });
  const isAsPublished = workspace.published && diffCourses(workspace.published, after).length === 0;
  const edited = withEdits(workspace, course, after);
  return saveBankChange({ ...workspace, draft: isAsPublished ? undefined : after, edited }, bankId, change);
}
