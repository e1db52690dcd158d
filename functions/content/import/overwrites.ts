import { groupBy } from '#shared/group-by';
import { hasCandidates } from '../../assessment/tests';
import { quoted } from '../../platform/file-problems';
import { diffCourses, type IdColumn, nameKey, sharesALectureOrTest } from '../authoring';
import {
  type Course,
  type Faculty,
  itemsOf,
  lecturesOf,
  testOf,
  type WorkingCourse,
  type Workspace,
} from '../catalog';
import type { Draft } from './draft';

const undoing = (change: string) => `${change}, undoing an edit made in the studio`;

/** The lectures of `course` that `other` lacks, by chapter id (no id if `other` lacks the chapter too). */
function lecturesNotIn(other: Course, course: Course) {
  const ids = new Set([...other.chapters, ...lecturesOf(other)].map(({ id }) => id));
  return course.chapters.flatMap(({ id, items }) =>
    items
      .filter((item) => item.kind === 'lecture' && !ids.has(item.id))
      .map((item) => ({ ...item, chapterId: ids.has(id) ? id : '' })),
  );
}

/** A lecture that is given a new video, and a new title or chapter, looks like one removed and another added. */
function replacedLectures(published: Course, course: Course, { isUsed, foreignRow }: IdColumn) {
  if (isUsed && !foreignRow) return [];
  const added = lecturesNotIn(published, course);
  const byTitle = groupBy(added, ({ name }) => nameKey(name));
  const byChapter = groupBy(added, ({ chapterId }) => chapterId);
  const alsoMend = foreignRow
    ? `. The row ${quoted(foreignRow.title)} has the id ${foreignRow.id}, which is not its own`
    : '';
  return lecturesNotIn(course, published).flatMap(({ id, name, chapterId }) => {
    const successor = byTitle.get(nameKey(name))?.shift() ?? byChapter.get(chapterId)?.shift();
    return successor
      ? `Removes the lecture ${quoted(name)} with its progress, notes and comments, and adds ${quoted(successor.name)}. If a row is that lecture changed, write ${id} in its id column${alsoMend}`
      : [];
  });
}

function overwritesInCourse({ published, draft, edited }: Workspace, course: Course, idColumn: IdColumn) {
  const working: WorkingCourse | undefined = draft ?? published;
  if (!working) return [];
  const hasContent = itemsOf(working).some(({ kind }) => kind === 'lecture' || kind === 'test');
  if (hasContent && !sharesALectureOrTest(working, course)) {
    return [
      `Replaces all of ${quoted(working.name)} (${working.id}), with which it has no ${lecturesOf(working).length > 0 ? 'lecture' : 'test'} in common. Give it another name to make a new course`,
    ];
  }
  const subjects = new Set(edited);
  const undone = diffCourses(working, course).filter(
    ({ subject, id }) => subjects.has(subject) || subjects.has(id),
  );
  return [
    ...(!published && hasContent ? ['Publishes the course, which the studio keeps unpublished'] : []),
    ...(published ? replacedLectures(published, course, idColumn) : []),
    ...undone.map(({ text }) => undoing(text)),
  ];
}

async function removedTests({ published }: Workspace, course: Course) {
  const kept = new Set(itemsOf(course).map(({ id }) => id));
  const removals = [];
  for (const { id, name } of (published ? itemsOf(published) : []).filter(testOf)) {
    if (!kept.has(id) && (await hasCandidates(id)))
      removals.push(
        `Removes the test ${quoted(name)}, which students have started. If an entry is that test changed, give it the id ${id}`,
      );
  }
  return removals;
}

/** The changes that the operator may not intend, and so has to force. */
export const overwritesOf = async (
  workspace: Workspace,
  course: Course,
  { editedProfiles, idColumn }: { editedProfiles: Faculty[]; idColumn: IdColumn },
) => [
  ...(await removedTests(workspace, course)),
  ...overwritesInCourse(workspace, course, idColumn),
  ...editedProfiles.map(({ name }) => undoing(`Changes the profile of ${quoted(name)}`)),
];

/** Fields that the files set stop counting as studio edits. A table alone sets no details, PDFs or tests. */
export const remainingStudioEdits = ({ id, edited }: Workspace, { details }: Draft) =>
  details
    ? []
    : edited.filter((subject) => subject.startsWith(`${id}:`) || /_[npqt]\d*(:|$)|:free/.test(subject));
