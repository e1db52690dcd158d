import { isDeepStrictEqual } from 'node:util';
import { quoted } from '../../platform/file-problems';
import { assessmentOf, itemsOf, type WorkingCourse } from '../catalog';

/** One difference between two versions of a course. */
export interface Difference {
  /** The id of what was added or removed, or `<id>:<field>`. */
  subject: string;
  id: string;
  text: string;
}

interface DiffEntry {
  title: string;
  /** Keyed by the label that is shown to authors. */
  fields: Record<string, unknown>;
  parts?: string[];
}

const SOURCES = { lecture: 'video', notes: 'file', slides: 'file', quiz: 'questions', test: 'questions' };

const IN_FUEL = 'place in Fuel';
const DOWNLOADS = 'downloads';
const PAID = 'free or paid access';

export const jsonRoundTrip = (value: unknown) => JSON.parse(JSON.stringify(value ?? null)) as unknown;

export const isJsonEqual = (a: unknown, b: unknown) => isDeepStrictEqual(jsonRoundTrip(a), jsonRoundTrip(b));

const idsOf = (list: { id: string }[]) => list.map(({ id }) => id);

function diffEntriesOf(course: WorkingCourse) {
  const { name, description, status, order, posterVersion, instructorIds, chapters, certification } = course;
  const { bank, ...terms } = certification ?? {};
  const fields = {
    name,
    description,
    'sales page': course.salesCopyVersion,
    'sample lecture': course.sampleId,
    status,
    language: course.language,
    position: order,
    [IN_FUEL]: course.outsideFuel,
    [DOWNLOADS]: course.noDownloads,
    image: posterVersion,
    instructors: instructorIds,
    'certification settings': terms,
    'certification questions': bank,
  };
  const things = new Map<string, DiffEntry>([
    [course.id, { title: 'the course', fields, parts: idsOf(chapters) }],
  ]);
  for (const chapter of chapters) {
    const title = `the chapter ${quoted(chapter.name)}`;
    things.set(chapter.id, { title, fields: { name: chapter.name }, parts: idsOf(chapter.items) });
    for (const item of chapter.items) {
      const assessment = assessmentOf(item);
      things.set(item.id, {
        title: `the ${item.kind} ${quoted(item.name)}`,
        fields: {
          // Notes and slides only repeat their chapter's name.
          name: item.pages ? undefined : item.name,
          chapter: chapter.id,
          [PAID]: item.paid,
          [SOURCES[item.kind]]: [assessment?.bank ?? item.source, item.upload?.key],
          settings: assessment?.settings,
          duration: item.source?.kind === 'youtube' ? item.durationSeconds : undefined,
          captions: item.captions,
          'chapter marks': item.chapterMarks,
          poster: item.posterVersion,
        },
      });
    }
  }
  return things;
}

const intersection = (list: string[] = [], other: string[] = []) => list.filter((id) => other.includes(id));

/** The changes that give something to students or take it away, which are spelled out. */
const describeAccess = ({ outsideFuel, noDownloads }: WorkingCourse): Partial<Record<string, string>> => ({
  [IN_FUEL]: outsideFuel
    ? 'Takes the course out of Fuel, so those who have only Fuel lose its paid items'
    : 'Puts the course in Fuel, so everyone who has Fuel gets it',
  [DOWNLOADS]: noDownloads
    ? "Turns downloads off, which removes its lectures from students' devices"
    : 'Lets students download its lectures',
});

export function diffCourses(before: WorkingCourse, after: WorkingCourse): Difference[] {
  const [was, is] = [diffEntriesOf(before), diffEntriesOf(after)];
  const kept = [...is].flatMap(([id, { title, fields, parts }]) => {
    const old = was.get(id);
    if (!old) return { subject: id, id, text: `Adds ${title}` };
    const changed = Object.keys(fields).filter((field) => !isJsonEqual(old.fields[field], fields[field]));
    const reordered = !isJsonEqual(intersection(old.parts, parts), intersection(parts, old.parts));
    return [
      ...changed.map((field) => ({
        subject: `${id}:${field}`,
        id,
        text:
          field === PAID
            ? `Makes ${title} ${fields[PAID] ? 'paid' : 'free'}`
            : (describeAccess(after)[field] ?? `Changes the ${field} of ${title}`),
      })),
      ...(reordered ? [{ subject: `${id}:order`, id, text: `Reorders ${title}` }] : []),
    ];
  });
  const removed = [...was].filter(([id]) => !is.has(id));
  return [...kept, ...removed.map(([id, { title }]) => ({ subject: id, id, text: `Removes ${title}` }))];
}

export const sharesALectureOrTest = (a: WorkingCourse, b: WorkingCourse) => {
  const ids = new Set(idsOf(itemsOf(a)));
  return itemsOf(b).some(({ id, kind }) => (kind === 'lecture' || kind === 'test') && ids.has(id));
};
