import { createHash } from 'node:crypto';
import { parseId } from '#shared/content/catalog/ids';
import {
  all,
  any,
  atMost,
  exists,
  getItem,
  getItems,
  type Key,
  missing,
  pagesOf,
  queryAll,
  queryPage,
  remove,
  SKIP,
  update,
} from '../../platform/table';

/** One per student and course. */
export interface CourseProgress {
  courseId: string;
  completed?: Set<string>;
  lastLectureId?: string;
  lastWatchedAt?: number;
}

/** One per student and lecture. It stays tiny, because a playing video writes it again and again. */
interface Viewing {
  openedAt: number;
  positionSeconds?: number;
  /** When the student was at this position, which may be long before the server received it. */
  positionAt?: number;
}

const progressKey = (userId: string, courseId: string) => ({
  pk: `USER#${userId}`,
  sk: `PROGRESS#${courseId}`,
});
const viewingKey = (userId: string, lectureId: string) => ({
  pk: `USER#${userId}`,
  sk: `VIEWING#${lectureId}`,
});

/** Every lecture opened writes to this index, so it is sharded to avoid a hot partition. */
const LEARNER_SHARDS = 16;

const learnerShard = (shard: number) => `LEARNERS#${shard}`;

/** All of a student's courses are adjacent in one shard. */
const progressFields = (userId: string, courseId: string) => ({
  type: 'progress',
  courseId,
  gsi1pk: learnerShard(createHash('sha256').update(userId).digest().readUInt8() % LEARNER_SHARDS),
  gsi1sk: `${userId}#${courseId}`,
});

/** Calls `visit` once for each student who has begun anything, with all of their courses. */
export async function forEachLearner(visit: (progress: CourseProgress[], userId: string) => void) {
  async function walk(shard: number) {
    let own: (CourseProgress & Key)[] = [];
    const query = { index: 'gsi1', pk: learnerShard(shard), limit: 5000 } as const;
    for await (const page of pagesOf((cursor) => queryPage<CourseProgress & Key>({ ...query, cursor }))) {
      for (const progress of page) {
        if (own[0] && own[0].pk !== progress.pk) {
          visit(own, own[0].pk.replace('USER#', ''));
          own = [];
        }
        own.push(progress);
      }
    }
    if (own[0]) visit(own, own[0].pk.replace('USER#', ''));
  }
  await Promise.all(Array.from({ length: LEARNER_SHARDS }, (_, shard) => walk(shard)));
}

export const listProgress = (userId: string) =>
  queryAll<CourseProgress>({ pk: `USER#${userId}`, prefix: 'PROGRESS#', consistent: true });

/** For each student, the ids of the items that they have completed in these courses. */
export async function findProgressIn(userIds: string[], courseIds: string[]) {
  const found = await getItems<CourseProgress>(
    userIds.flatMap((userId) => courseIds.map((id) => progressKey(userId, id))),
  );
  return userIds.map(() =>
    found.splice(0, courseIds.length).flatMap((progress) => Array.from(progress?.completed ?? [])),
  );
}

export const findViewing = (userId: string, lectureId: string) =>
  getItem<Viewing>(viewingKey(userId, lectureId), { consistent: true });

export const findViewings = (userId: string, lectureIds: string[]) =>
  getItems<Viewing>(
    lectureIds.map((id) => viewingKey(userId, id)),
    { consistent: true },
  );

/** Unpaginated: there is one viewing per lecture opened, so the catalog's size bounds the list. */
export const listViewings = async (userId: string) =>
  (await queryAll<Viewing & Key>({ pk: `USER#${userId}`, prefix: 'VIEWING#', consistent: true })).map(
    (viewing) => ({
      ...viewing,
      id: viewing.sk.replace('VIEWING#', ''),
    }),
  );

export const markOpened = (userId: string, lectureId: string, now: number) =>
  update(viewingKey(userId, lectureId), { set: { type: 'viewing', openedAt: now } });

export function markLastWatched(userId: string, lectureId: string, now: number) {
  const { courseId } = parseId(lectureId);
  return update(progressKey(userId, courseId), {
    set: { ...progressFields(userId, courseId), lastLectureId: lectureId, lastWatchedAt: now },
  });
}

/**
 * Opening the lecture already checked that it exists and is accessible, so this frequent write needs no read.
 */
export function setPosition(userId: string, lectureId: string, positionSeconds: number, positionAt: number) {
  const hasNoLaterPosition = any(missing('positionAt'), atMost('positionAt', positionAt));
  return update(
    viewingKey(userId, lectureId),
    { set: { positionSeconds, positionAt } },
    { if: all(exists(), hasNoLaterPosition), orElse: SKIP },
  );
}

export function markCompleted(userId: string, itemId: string) {
  const { courseId } = parseId(itemId);
  return update(progressKey(userId, courseId), {
    set: progressFields(userId, courseId),
    add: { completed: new Set([itemId]) },
  });
}

export async function deleteHistory(userId: string) {
  const [viewings, courses] = await Promise.all([listViewings(userId), listProgress(userId)]);
  const unwatched = { set: { lastLectureId: undefined, lastWatchedAt: undefined } };
  return [
    ...courses.map(({ courseId }) => update(progressKey(userId, courseId), unwatched)),
    ...viewings.map(({ pk, sk }) => remove({ pk, sk })),
  ];
}
