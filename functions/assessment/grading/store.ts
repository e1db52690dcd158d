import { byKind } from '#shared/by-kind';
import { TEST_ID } from '#shared/content/catalog/ids';
import {
  equals,
  getItem,
  getItems,
  missing,
  put,
  queryPage,
  remove,
  RETRY,
  sortable,
  update,
} from '../../platform/table';
import { type RosterRow, ROSTER_SHARDS, sampleRoster } from '../tests';
import { type AttemptRecord, type GradedAttempt, isGraded, type TestAttempt, upgradeAttempt } from './model';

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

/** In the order of `rows`, with `undefined` for an erased student's. */
export async function findAttempts(rows: Pick<RosterRow, 'userId' | 'attemptId'>[]) {
  const keys = rows.map(({ userId, attemptId }) => attemptKey(userId, attemptId));
  return (await getItems<object>(keys, { consistent: true })).map(
    (stored) => stored && upgradeAttempt(stored),
  );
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
  const { userId, id, revision, responses, interruptions, late } = attempt;
  return update(
    attemptKey(userId, id),
    { set: { responses, interruptions, late, revision: revision + 1 } },
    atRevisionOf(attempt),
  );
}

/**
 * An attempt is indexed only once graded, so that saving answers pays for no index writes. A candidate's attempt at a
 * test never is: its roster row leads to it.
 */
function gradedItem(attempt: GradedAttempt) {
  const { userId, id, voidedAt, revision, graded } = attempt;
  const time = sortable(graded.submittedAt);
  const ofStudent = { gsi2pk: `ATTEMPTS#${userId}`, gsi2sk: time };
  const ofBank = (bankId: string, prefix: string) => ({
    gsi1pk: voidedAt ? undefined : gradedAttemptShard(bankId, graded.submittedAt % GRADED_ATTEMPT_SHARDS),
    gsi1sk: voidedAt ? undefined : `${prefix}${time}`,
    ...ofStudent,
  });
  const indexKeys = byKind(attempt, {
    quiz: ({ quiz, ranked }) => ofBank(quiz.id, ranked ? NON_PRACTICE_PREFIX : PRACTICE_PREFIX),
    certification: ({ course }) => ofBank(course.id, NON_PRACTICE_PREFIX),
    test: ({ test }) => (test.mode === 'practice' ? ofStudent : {}),
  });
  return { ...attempt, ...attemptKey(userId, id), ...indexKeys, type: 'attempt', revision: revision + 1 };
}

export const replaceAttempt = (attempt: GradedAttempt) => put(gradedItem(attempt), atRevisionOf(attempt));

/** Stores a candidate's graded attempt as open again. It is in no index either way. */
export const reopenAttempt = (attempt: TestAttempt) =>
  put(
    {
      ...attempt,
      ...attemptKey(attempt.userId, attempt.id),
      type: 'attempt',
      revision: attempt.revision + 1,
    },
    atRevisionOf(attempt),
  );

export const moveAttempt = (attempt: GradedAttempt, id: string) => [
  remove(attemptKey(attempt.userId, attempt.id), atRevisionOf(attempt)),
  put(gradedItem({ ...attempt, id })),
];

export async function findAttemptsOf(userId: string, from?: string) {
  const query = { index: 'gsi2', pk: `ATTEMPTS#${userId}`, descending: true, cursor: from } as const;
  const { items, cursor } = await queryPage<AttemptRecord | RosterRow>(query);
  const rows = items.filter((item) => 'attemptId' in item);
  const ofRows = await findAttempts(rows);
  const attempts = items.flatMap((item) =>
    'attemptId' in item ? (ofRows[rows.indexOf(item)] ?? []) : upgradeAttempt(item),
  );
  return { items: attempts.filter(isGraded), cursor };
}

/** The graded attempts at a quiz, or at a course's certification. */
export const findGradedAttempts = (bankId: string, shard: number, cursor?: string) =>
  queryGraded({ index: 'gsi1', pk: gradedAttemptShard(bankId, shard), cursor, limit: GRADED_PAGE_SIZE });

async function sampleCandidates(testId: string) {
  const perShard = Math.floor((GRADED_ATTEMPT_SHARDS * GRADED_PAGE_SIZE) / ROSTER_SHARDS.length);
  const { rows, isAll } = await sampleRoster(testId, perShard);
  const attempts = (await findAttempts(rows)).filter((attempt) => !!attempt).filter(isGraded);
  return { attempts: attempts.filter(({ voidedAt }) => !voidedAt), isAll };
}

async function findLatest(bankId: string, prefixes: string[]) {
  if (TEST_ID.test(bankId)) return sampleCandidates(bankId);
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
