import { randomInt, randomUUID } from 'node:crypto';
import { ERASED_NAME } from '#shared/accounts/privacy/deletion';
import { LEADERBOARD_SIZE } from '#shared/assessment/grading/attempts';
import type { Level } from '#shared/assessment/grading/marking';
import {
  exists,
  getItem,
  getItems,
  type Key,
  put,
  queryAll,
  queryPage,
  remove,
  RETRY,
  SKIP,
  sortable,
  unchanged,
  update,
} from '../../platform/table';
import type { AttemptRecord, GradingResult, GradedAttempt } from './model';

/** A partition takes 500 transactional writes a second, and a whole exam may end within one minute. */
const LEADERBOARD_SHARDS = 4;

/** Precise enough to distinguish any two scores, whatever their totals. */
const SHARE_SCALE = 1e12;

type Quiz = { id: string; level: Level };

/** One per student, quiz and level. */
export interface QuizStanding {
  attemptCount: number;
  openAttempt?: { attemptId: string; deadline: number };
  first?: GradingResult & { attemptId: string };
  /** The key of the student's leaderboard row, and the only pointer from the student to it. */
  row?: Key;
}

export interface LeaderboardRow extends Key, Pick<GradingResult, 'parts' | 'maxParts' | 'submittedAt'> {
  userId: string;
  name: string;
}

const standingKey = (userId: string, { id, level }: Quiz) => ({
  pk: `USER#${userId}`,
  sk: `QUIZ#${id}#${level}`,
});
const leaderboardShard = ({ id, level }: Quiz, shard: number) => `BOARD#${id}#${level}#${shard}`;
export const findStandings = (userId: string, quizzes: Quiz[]) =>
  getItems<QuizStanding>(
    quizzes.map((quiz) => standingKey(userId, quiz)),
    { consistent: true },
  );

export const openStanding = ({ userId, id, deadline }: AttemptRecord, quiz: Quiz, read?: QuizStanding) =>
  update(
    standingKey(userId, quiz),
    {
      set: {
        type: 'quizStanding',
        attemptCount: (read?.attemptCount ?? 0) + 1,
        openAttempt: { attemptId: id, deadline },
      },
    },
    { if: unchanged('attemptCount', read?.attemptCount), orElse: RETRY },
  );

export const closeStanding = (userId: string, quiz: Quiz, first?: QuizStanding['first']) =>
  update(standingKey(userId, quiz), { set: { openAttempt: undefined, ...(first && { first }) } });

/** Updates a regraded first attempt that has no leaderboard row. */
export const updateFirstResult = ({ userId, id, graded }: GradedAttempt, quiz: Quiz) =>
  update(standingKey(userId, quiz), { set: { first: { ...graded, attemptId: id } } });

/** Best first, then earliest. Sorting by share of the total keeps rows comparable when a quiz is edited. */
export const leaderboardSortKey = ({
  parts,
  maxParts,
  submittedAt,
  userId,
}: Omit<LeaderboardRow, keyof Key | 'name'>) =>
  [sortable(Math.round((SHARE_SCALE * (maxParts - parts)) / maxParts)), sortable(submittedAt), userId].join(
    '#',
  );

/** Like `closeStanding`, for a ranked attempt. */
export function rankStanding(
  { userId, id }: Pick<AttemptRecord, 'userId' | 'id'>,
  quiz: Quiz,
  graded: GradingResult,
  name: string,
) {
  const { parts, maxParts, submittedAt } = graded;
  const entry = { userId, name, parts, maxParts, submittedAt };
  const row = { pk: leaderboardShard(quiz, randomInt(LEADERBOARD_SHARDS)), sk: leaderboardSortKey(entry) };
  return [
    update(standingKey(userId, quiz), {
      set: { openAttempt: undefined, first: { ...graded, attemptId: id }, row },
    }),
    put({ ...row, type: 'boardRow', ...entry }),
  ];
}

export async function findLeaderboardRow(userId: string, quiz: Quiz) {
  const [standing] = await findStandings(userId, [quiz]);
  return standing?.row && getItem<LeaderboardRow>(standing.row, { consistent: true });
}

/** Moves the row of a first attempt whose marks have changed. */
export function rerankStanding({ userId, id, graded }: GradedAttempt, quiz: Quiz, old: LeaderboardRow) {
  const entry = { ...old, parts: graded.parts, maxParts: graded.maxParts };
  const row = { pk: old.pk, sk: leaderboardSortKey(entry) };
  const [item, isStillThere] = [
    { ...entry, ...row, type: 'boardRow' } as const,
    { if: exists(), orElse: RETRY } as const,
  ];
  return [
    // Marks can change at the same share of the total, and a transaction may name an item only once.
    ...(row.sk === old.sk
      ? [put(item, isStillThere)]
      : [remove({ pk: old.pk, sk: old.sk }, isStillThere), put(item)]),
    update(standingKey(userId, quiz), { set: { first: { ...graded, attemptId: id }, row } }),
  ];
}

export const unrankStanding = (userId: string, quiz: Quiz, standing?: QuizStanding) =>
  standing?.first
    ? [
        update(standingKey(userId, quiz), { set: { first: undefined, row: undefined } }),
        ...(standing.row ? [remove(standing.row)] : []),
      ]
    : [];

export async function findLeaders(quiz: Quiz) {
  const shards = Array.from({ length: LEADERBOARD_SHARDS }, (_, shard) =>
    queryPage<LeaderboardRow>({ pk: leaderboardShard(quiz, shard), limit: LEADERBOARD_SIZE }),
  );
  return (await Promise.all(shards))
    .flatMap(({ items }) => items)
    .toSorted((a, b) => (a.sk < b.sk ? -1 : 1))
    .slice(0, LEADERBOARD_SIZE);
}

export const listStandings = async (userId: string) =>
  (await queryAll<QuizStanding & Key>({ pk: `USER#${userId}`, prefix: 'QUIZ#', consistent: true })).map(
    (standing) => ({
      ...standing,
      quizId: standing.sk.split('#')[1] ?? '',
      level: Number(standing.sk.split('#')[2]),
    }),
  );

export async function findLeaderboardRowsOf(userId: string) {
  const standings = await listStandings(userId);
  const rows = await getItems<LeaderboardRow>(
    standings.flatMap(({ row }) => row ?? []),
    { consistent: true },
  );
  return rows.filter((row) => row !== undefined);
}

/** The row keeps its rank. Its key contains the student's id, so it moves to an anonymous key. */
export function anonymizeLeaderboardRow(row: LeaderboardRow) {
  const entry = { ...row, userId: randomUUID(), name: ERASED_NAME };
  return [
    remove({ pk: row.pk, sk: row.sk }, { if: exists(), orElse: SKIP }),
    put({ ...entry, sk: leaderboardSortKey(entry), type: 'boardRow' }),
  ];
}
