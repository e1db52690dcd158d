import { byKind } from '#shared/by-kind';
import type { Chapter, WorkingCourse, WorkingItem } from '../catalog';
import { hashInKey } from '../media';
import { type IdRegistry, type NumberedChapter, syncIdRegistry, youtubeIdentity } from './numbering';
import { withQuizzesOf } from './quiz-ids';
import { withTestsOf } from './tests/ids';

/** Identifies an item's content: its video, PDF or questions. */
export const contentIdentityOf = ({ source }: WorkingItem) =>
  source &&
  byKind(source, {
    quiz: ({ bank }) => bank,
    test: ({ bank }) => bank,
    file: ({ key }) => hashInKey(key),
    youtube: youtubeIdentity,
  });

export const isLecture = ({ kind }: WorkingItem) => kind === 'lecture';

const outlineOf = ({ id, name, items }: Chapter<WorkingItem>): NumberedChapter => ({
  id,
  name,
  documents: items.filter((item) => !isLecture(item)).flatMap((item) => contentIdentityOf(item) ?? []),
  lectures: items
    .filter(isLecture)
    .map((item) => ({ id: item.id, title: item.name, video: contentIdentityOf(item) ?? '' })),
});

/** Adds these versions of a course to the id registry, treating the last as current. */
export const syncIdRegistryWithCourses = (registry: IdRegistry, ...forms: (WorkingCourse | undefined)[]) =>
  forms.reduce(
    (known, course) =>
      withTestsOf(
        withQuizzesOf(syncIdRegistry(known, course?.chapters.map(outlineOf) ?? []), course),
        course,
      ),
    registry,
  );
