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
export const GRADED_ATTEMPT_SHARDS = 10;

const GRADED_PAGE_SIZE = 100;
const PRACTICE_PREFIX = 'PRACTICE#';
const NON_PRACTICE_PREFIX = 'EARNEST#';

const attemptKey = (userId: string, id: string) => ({ pk: `USER#${userId}`, sk: `ATTEMPT#${id}` });
const gradedAttemptShard = (bankId: string, shard: number) => `SITTINGS#${bankId}#${shard}`;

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
export function updateAttempt(attempt: AttemptRecord) {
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
  const shard = graded.submittedAt % GRADED_ATTEMPT_SHARDS;
  return {
    ...attempt,
    ...attemptKey(userId, id),
    type: 'attempt',
    revision: revision + 1,
    gsi1pk: voidedAt ? undefined : gradedAttemptShard(bankId, shard),
    gsi1sk: voidedAt ? undefined : `${isPractice ? PRACTICE_PREFIX : NON_PRACTICE_PREFIX}${time}`,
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
export const findGradedAttempts = (bankId: string, shard: number, cursor?: string) =>
  queryGraded({ index: 'gsi1', pk: gradedAttemptShard(bankId, shard), cursor, limit: GRADED_PAGE_SIZE });

async function findLatest(bankId: string, prefixes: string[]) {
  const queries = prefixes.flatMap((prefix) =>
    Array.from({ length: GRADED_ATTEMPT_SHARDS }, (_, shard) =>
      queryGraded({
        index: 'gsi1',
        pk: gradedAttemptShard(bankId, shard),
        prefix,
        descending: true,
        limit: GRADED_PAGE_SIZE,
      }),
    ),
  );
  const pages = await Promise.all(queries);
  return { attempts: pages.flatMap(({ items }) => items), isAll: !pages.some(({ cursor }) => cursor) };
}

/** Excludes practice attempts, which are made after the solutions have been seen. */
export const findLatestGradedAttempts = async (bankId: string) =>
  (await findLatest(bankId, [NON_PRACTICE_PREFIX])).attempts;

/** The latest attempts of both kinds. */
export const sampleGradedAttempts = (bankId: string) =>
  findLatest(bankId, [NON_PRACTICE_PREFIX, PRACTICE_PREFIX]);
