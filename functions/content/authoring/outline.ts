import { byKind } from '#shared/by-kind';
import type { Chapter, WorkingCourse, WorkingItem } from '../catalog';
import { hashIn } from '../media';
import { type Ledger, type NumberedChapter, observe, youtubeIdentity } from './numbering';

/** Identifies an item's content: its video, PDF or questions. */
export const contentOf = ({ source }: WorkingItem) =>
  source &&
  byKind(source, { quiz: ({ bank }) => bank, file: ({ key }) => hashIn(key), youtube: youtubeIdentity });

export const isLecture = ({ kind }: WorkingItem) => kind === 'lecture';

const outlineOf = ({ id, name, items }: Chapter<WorkingItem>): NumberedChapter => ({
  id,
  name,
  documents: items.filter((item) => !isLecture(item)).flatMap((item) => contentOf(item) ?? []),
  lectures: items
    .filter(isLecture)
    .map((item) => ({ id: item.id, title: item.name, video: contentOf(item) ?? '' })),
});

/** Adds these versions of a course to the id registry, treating the last as current. */
export const observeCourses = (ledger: Ledger, ...forms: (WorkingCourse | undefined)[]) =>
  forms.reduce((known, course) => observe(known, course?.chapters.map(outlineOf) ?? []), ledger);
