import { type Course, type Faculty, lecturesOf, type WorkingCourse, type Workspace } from '../catalog';
import { quoted } from '../platform/reading';
import { differences, sharesALecture } from './differences';
import type { Draft } from './draft';

const undoing = (change: string) => `${change}, undoing an edit made in the studio`;

function overwritesInCourse({ published, draft, edited }: Workspace, course: Course) {
  const working: WorkingCourse | undefined = draft ?? published;
  if (!working) return [];
  const lectureCount = lecturesOf(working).length;
  if (lectureCount > 0 && !sharesALecture(working, course)) {
    return [
      `Replaces all of ${quoted(working.name)} (${working.id}), with which it has no lecture in common. Give it another name to make a new course`,
    ];
  }
  const subjects = new Set(edited);
  const undone = differences(working, course).filter(
    ({ subject, id }) => subjects.has(subject) || subjects.has(id),
  );
  return [
    ...(!published && lectureCount > 0 ? ['Publishes the course, which the studio keeps unpublished'] : []),
    ...undone.map(({ text }) => undoing(text)),
  ];
}

/** What an import would do that its operator may not mean, and so has to force. */
export const overwritesOf = (workspace: Workspace, course: Course, editedProfiles: Faculty[]) => [
  ...overwritesInCourse(workspace, course),
  ...editedProfiles.map(({ name }) => undoing(`Changes the profile of ${quoted(name)}`)),
];

/** What the files state is theirs again. A lone table says nothing of the course's details, PDFs or tests. */
export const stillEdited = ({ id, edited }: Workspace, { details }: Draft) =>
  details
    ? []
    : edited.filter((subject) => subject.startsWith(`${id}:`) || /_[npq](:|$)|:free/.test(subject));
