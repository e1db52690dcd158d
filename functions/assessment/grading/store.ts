import { byKind } from '#shared/by-kind';
import {
  equals,
  getItem,
  missing,
  put,
  queryPage,
  remove,
  RETRY,
  sortable,
  update,
} from '../../platform/table';
import { type AttemptRecord, type GradedAttempt, upgradeAttempt } from './model';

/** The index holds each graded attempt whole, which is 6 kB and so 6 write units for the longest paper. */
export const SITTING_SHARDS = 10;

const SITTINGS_PAGE = 100;
const IN_EARNEST = 'EARNEST#';

const attemptKey = (userId: string, id: string) => ({ pk: `USER#${userId}`, sk: `ATTEMPT#${id}` });
const sittingShard = (bankId: string, shard: number) => `SITTINGS#${bankId}#${shard}`;

export async function findAttempt(userId: string, id: string) {
  const stored = await getItem<object>(attemptKey(userId, id), { consistent: true });
  return stored && upgradeAttempt(stored);
}

async function queryGraded(query: Parameters<typeof queryPage>[0]) {
  const { items, cursor } = await queryPage<object>(query);
  return { items: items.map(upgradeAttempt<GradedAttempt>), cursor };
}

export const putAttempt = (attempt: AttemptRecord) =>
  put(
    { ...attempt, ...attemptKey(attempt.userId, attempt.id), type: 'attempt' },
    { if: missing(), orElse: RETRY },
  );

const atRevisionOf = ({ revision }: AttemptRecord) =>
  ({ if: equals('revision', revision), orElse: RETRY }) as const;

/** Saves changes to an open attempt, under an optimistic lock on its revision. */
export function reviseAttempt(attempt: AttemptRecord) {
  const { userId, id, revision, responses, interruptions } = attempt;
  return update(
    attemptKey(userId, id),
    { set: { responses, interruptions, revision: revision + 1 } },
    atRevisionOf(attempt),
  );
}

/** An attempt is indexed only once graded, so that saving answers pays for no index writes. */
function gradedItem(attempt: GradedAttempt) {
  const { userId, id, voidedAt, revision, graded } = attempt;
  const { bankId, isPractice } = byKind(attempt, {
    quiz: ({ quiz, ranked }) => ({ bankId: quiz.id, isPractice: !ranked }),
    certification: ({ course }) => ({ bankId: course.id, isPractice: false }),
  });
  const time = sortable(graded.submittedAt);
  const shard = graded.submittedAt % SITTING_SHARDS;
  return {
    ...attempt,
    ...attemptKey(userId, id),
    type: 'attempt',
    revision: revision + 1,
    gsi1pk: voidedAt ? undefined : sittingShard(bankId, shard),
    gsi1sk: voidedAt ? undefined : `${isPractice ? 'PRACTICE#' : IN_EARNEST}${time}`,
    gsi2pk: `ATTEMPTS#${userId}`,
    gsi2sk: time,
  };
}

export const replaceAttempt = (attempt: GradedAttempt) => put(gradedItem(attempt), atRevisionOf(attempt));

export const moveAttempt = (attempt: GradedAttempt, id: string) => [
  remove(attemptKey(attempt.userId, attempt.id), atRevisionOf(attempt)),
  put(gradedItem({ ...attempt, id })),
];

export const findAttemptsOf = (userId: string, cursor?: string) =>
  queryGraded({ index: 'gsi2', pk: `ATTEMPTS#${userId}`, descending: true, cursor });

/** The graded attempts at a quiz, or at a course's certification. */
export const findSittings = (bankId: string, shard: number, cursor?: string) =>
  queryGraded({ index: 'gsi1', pk: sittingShard(bankId, shard), cursor, limit: SITTINGS_PAGE });

/** Excludes practice attempts, which are made after the solutions have been seen. */
export async function findLatestSittings(bankId: string) {
  const shards = Array.from({ length: SITTING_SHARDS }, (_, shard) =>
    queryGraded({
      index: 'gsi1',
      pk: sittingShard(bankId, shard),
      prefix: IN_EARNEST,
      descending: true,
      limit: SITTINGS_PAGE,
    }),
  );
  return (await Promise.all(shards)).flatMap(({ items }) => items);
}
