import QuickLRU from 'quick-lru';
import type { CourseCard } from '#shared/content/catalog/api';
import { withCatalogVersionBump, cacheByCatalogVersion } from '../../platform/catalog-version';
import { TooLarge } from '../../platform/errors';
import { retryIfChanged } from '../../platform/revisions';
import { perFunction } from '../../platform/runtime';
import {
  all,
  CONSISTENT,
  equals,
  getItem,
  getItems,
  put,
  queryAll,
  type ReadOptions,
  remove,
  RETRY,
  update,
} from '../../platform/table';
import { enqueue } from '../../platform/tasks/store';
import { type Course, itemsOf, type Stream, testOf, type WorkingCourse } from './model';
import { afterPublication } from './publication';
import { upgradeCourse } from './upgrade';
import { courseCard, type DatedLecture, latestLectures } from './views';

const MAX_COURSE_ITEMS = 1000;

/** A DynamoDB item holds 409,600 bytes, and the JSON length is an upper bound on an item's size. */
const MAX_COURSE_BYTES = 400_000;

const COURSE_CACHE_SIZE = 50;

const CATALOG = 'CATALOG';

const courseKey = (id: string) => ({ pk: `COURSE#${id}`, sk: 'PUBLISHED' });
const revisionKey = (id: string) => ({ pk: `COURSE#${id}`, sk: 'REVISION' });
const cardKey = (id: string) => ({ pk: CATALOG, sk: `CARD#${id}` });
const latestKey = (id: string) => ({ pk: CATALOG, sk: `LATEST#${id}` });
const streamKey = (id: string) => ({ pk: CATALOG, sk: `STREAM#${id}` });

export const findCourse = (id: string, freshness?: ReadOptions) =>
  getItem<Course>(courseKey(id), freshness).then(upgradeCourse);

export const findRevision = async (id: string, freshness?: ReadOptions) =>
  (await getItem<{ revision: number }>(revisionKey(id), freshness))?.revision;

export const findCourses = async (ids: string[], freshness?: ReadOptions) =>
  (await getItems<Course>(ids.map(courseKey), freshness)).map(upgradeCourse);

const courseCache = perFunction(() => new QuickLRU<string, Course>({ maxSize: COURSE_CACHE_SIZE }));

/** For student requests. While the instance's cached course is current, only its revision is read. */
export async function findCachedCourses(ids: string[]) {
  const courses = new Map(ids.map((id) => [id, courseCache().get(id)]));
  const known = [...courses.keys()].filter((id) => courses.get(id));

  async function fetchAgain(stale: string[]) {
    const fetched = await findCourses(stale);
    for (const [place, id] of stale.entries()) {
      const course = fetched[place];
      courses.set(id, course);
      if (course) courseCache().set(id, course);
      else courseCache().delete(id);
    }
  }

  const [revisions] = await Promise.all([
    getItems<{ revision: number }>(known.map(revisionKey)),
    fetchAgain(ids.filter((id) => !courses.get(id))),
  ]);
  await fetchAgain(known.filter((id, place) => courses.get(id)?.revision !== revisions[place]?.revision));
  return ids.map((id) => courses.get(id));
}

/** Those of these courses that are published, each once. */
export const findPublishedCourses = async (ids: string[]) =>
  (await findCachedCourses([...new Set(ids)])).filter((course) => !!course);

export const findCachedCourse = async (id: string) => (await findCachedCourses([id]))[0];

export const findStream = (id: string) => getItem<Stream>(streamKey(id));

export const listStreams = (freshness?: ReadOptions) =>
  queryAll<Stream>({ pk: CATALOG, prefix: 'STREAM#', ...freshness });

/** The cards of one stream, or of all streams. */
export const listCourseCards = (freshness?: ReadOptions, streamId = '') =>
  queryAll<CourseCard & { order: number }>({ pk: CATALOG, prefix: `CARD#${streamId}`, ...freshness });

/** The streams and course cards, cached for student requests. */
export const findCachedCatalog = cacheByCatalogVersion(async () => {
  const [streams, cards] = await Promise.all([listStreams(CONSISTENT), listCourseCards(CONSISTENT)]);
  return { streams, cards };
});

export const listLatestLectures = cacheByCatalogVersion(async () => {
  const query = { pk: CATALOG, prefix: 'LATEST#', ...CONSISTENT };
  return (await queryAll<{ lectures: DatedLecture[] }>(query)).flatMap(({ lectures }) => lectures);
});

export const putStream = (stream: Stream) =>
  withCatalogVersionBump(put({ ...stream, ...streamKey(stream.id), type: 'stream' }));

/** Updates a stream, or deletes it if `change` is absent, provided that it is unchanged since it was read. */
export function updateStream(read: Stream, change?: Partial<Stream>) {
  const guard = {
    if: all(equals('name', read.name), equals('priority', read.priority)),
    orElse: RETRY,
  } as const;
  const key = streamKey(read.id);
  return withCatalogVersionBump(change ? update(key, { set: change }, guard) : remove(key, guard));
}

export function checkCourseSize(course: WorkingCourse) {
  if (
    itemsOf(course).length > MAX_COURSE_ITEMS ||
    Buffer.byteLength(JSON.stringify(course)) > MAX_COURSE_BYTES
  ) {
    throw new TooLarge(
      `A course holds at most ${MAX_COURSE_ITEMS} items, in an outline of at most ${MAX_COURSE_BYTES / 1000} kB. Split it in two.`,
    );
  }
}

/** The revision outlives unpublishing, so that a stale cached course never matches a later publication. */
const putRevision = (id: string, revision: number) =>
  withCatalogVersionBump(
    put({ ...revisionKey(id), type: 'courseRevision', revision }, retryIfChanged('revision', revision - 1)),
  );

/** Publishes a course with all that is derived from it, provided that it follows the latest revision. */
export function publishCourse(course: Course) {
  checkCourseSize(course);
  const { id, order, revision } = course;
  return [
    put({ ...course, ...courseKey(id), type: 'course' }),
    putRevision(id, revision),
    put({ ...cardKey(id), type: 'courseCard', order, ...courseCard(course) }),
    put({ ...latestKey(id), type: 'latestLectures', lectures: latestLectures(course) }),
    ...afterPublication(id),
    ...(itemsOf(course).some(testOf) ? [enqueue('advanceTests', { courseId: id })] : []),
  ];
}

export const withdrawCourse = ({ id, revision }: Course) => [
  ...[courseKey, cardKey, latestKey].map((keyOf) => remove(keyOf(id))),
  putRevision(id, revision + 1),
  ...afterPublication(id),
];
