import { randomInt } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import QuickLRU from 'quick-lru';
import type { Analysis } from '#shared/assessment/tests/fields';
import type { gateScaleOf, RankRow } from '#shared/assessment/tests/ranking';
import { chunk } from '#shared/chunk';
import { retryIfChanged } from '../../platform/revisions';
import { perFunction } from '../../platform/runtime';
import {
  CONSISTENT,
  getItem,
  type Key,
  pagesOf,
  put,
  queryPage,
  remove,
  retryOnAnyError,
  sortable,
  transact,
  type Write,
} from '../../platform/table';
import { ROSTER_SHARDS } from './roster';
import type { RankingRun } from './state';

/** With the longest paper, a page is about 200 kB. */
export const CANDIDATES_PER_PAGE = 500;

/** Keeps an item within one read unit, so a look-up costs the same however many have sat the test. */
const RANK_TABLE_ITEM_BYTES = 3500;

/** Everyone looks up their rank at the same moment, and one key serves 3,000 look-ups a second. */
const RANK_TABLE_COPIES = [0, 1, 2, 3];

/** A copy's items share one key, which takes 1,000 write units a second. */
export const RANK_TABLE_MS_PER_ITEM = 10;

export interface MarkedCandidate {
  userId: string;
  attemptId: string;
  verdicts: string;
  seconds: number;
}

export interface RankedCandidate extends MarkedCandidate {
  rankKey: string;
  rank: number;
  percentile: number;
}

/** One page of a roster's shard, marked. */
export interface MarkedPage {
  candidates: MarkedCandidate[];
  /** For each question, how many opened it and their milliseconds on it. */
  times: { count: number; spent: number }[];
  /** Where the shard's next page begins. Absent on its last. */
  next?: string;
}

/** All marks are in parts. */
export interface Ranking extends RankingRun {
  /** `bank` with the library's labels as they were. */
  labelledBank: string;
  candidates: number;
  distribution: Analysis['distribution'];
  questions: { average: number; topTenth: number; rightCount: number; seconds: number }[];
  toppers: { userId: string; rank: number; parts: number }[];
  gateScale?: ReturnType<typeof gateScaleOf>;
}

const partition = (rankingId: string, part: string) => `RANKING#${rankingId}#${part}`;
const markedPartition = (rankingId: string, shard: number) => partition(rankingId, `MARKED#${shard}`);
const ranksPartition = (rankingId: string, copy: number) => partition(rankingId, `RANKS#${copy}`);
const summaryKey = (rankingId: string) => ({ pk: partition(rankingId, 'SUMMARY'), sk: 'SUMMARY' });
const progressKey = (rankingId: string) => ({ pk: partition(rankingId, 'SUMMARY'), sk: 'PROGRESS' });
const resultsKey = (rankingId: string, page: number) => ({
  pk: partition(rankingId, `RESULTS#${page}`),
  sk: 'RESULTS',
});

/** Long lists are stored as JSON, which is several times quicker to read than DynamoDB's own form. */
const putJson = (key: Key, value: unknown) =>
  put({ ...key, type: 'rankingPart', json: JSON.stringify(value) });

const parse = <Value>({ json }: { json: string }) => JSON.parse(json) as Value;

const commit = (write: Write) => retryOnAnyError(() => transact([write]));

export const saveMarkedPage = (rankingId: string, shard: number, page: number, marked: MarkedPage) =>
  commit(putJson({ pk: markedPartition(rankingId, shard), sk: sortable(page) }, marked));

async function readPartition(pk: string) {
  const items = [];
  const readPage = (cursor?: string) =>
    retryOnAnyError(() => queryPage<Key & { json: string }>({ pk, cursor, limit: 1000, ...CONSISTENT }));
  for await (const page of pagesOf(readPage)) items.push(...page);
  return items;
}

export const listMarkedPages = async (rankingId: string, shard: number) =>
  (await readPartition(markedPartition(rankingId, shard))).map(parse<MarkedPage>);

async function saveRankTable(rankingId: string, copy: number, table: RankRow[]) {
  const rowsPerItem = Math.floor(RANK_TABLE_ITEM_BYTES / (JSON.stringify(table.at(-1) ?? []).length + 8));
  for (const rows of chunk(table, rowsPerItem)) {
    const key = { pk: ranksPartition(rankingId, copy), sk: rows[0]?.[0] ?? '' };
    await Promise.all([commit(putJson(key, rows)), sleep(RANK_TABLE_MS_PER_ITEM)]);
  }
}

export async function saveRanking(ranking: Ranking, table: RankRow[], ranked: RankedCandidate[]) {
  const { id } = ranking;
  await Promise.all([
    commit(putJson(summaryKey(id), ranking)),
    ...RANK_TABLE_COPIES.map((copy) => saveRankTable(id, copy, table)),
    pMap(
      chunk(ranked, CANDIDATES_PER_PAGE),
      (page, number) => commit(putJson(resultsKey(id, number), page)),
      {
        concurrency: 2,
      },
    ),
  ]);
}

const cache = perFunction(() => new QuickLRU<string, Ranking>({ maxSize: 100 }));

/** A ranking never changes, so an instance reads it once. */
export async function loadRanking(id: string) {
  const cached = cache().get(id);
  if (cached) return cached;
  const item = await getItem<{ json: string }>(summaryKey(id), CONSISTENT);
  if (!item) throw new Error(`The ranking ${id} is not stored.`);
  const ranking = parse<Ranking>(item);
  cache().set(id, ranking);
  return ranking;
}

/** The rank table's last row whose key is not greater than `rankKey`. */
export async function findNearestRank(
  { id, candidates }: Pick<Ranking, 'id' | 'candidates'>,
  rankKey: string,
) {
  if (candidates === 0) return undefined;
  const query = {
    pk: ranksPartition(id, randomInt(RANK_TABLE_COPIES.length)),
    upTo: rankKey,
    descending: true,
    limit: 1,
    ...CONSISTENT,
  };
  const [item] = (await queryPage<{ json: string }>(query)).items;
  return item && parse<RankRow[]>(item).findLast(([key]) => key <= rankKey);
}

export const pageCountOf = ({ candidates }: Pick<Ranking, 'candidates'>) =>
  Math.ceil(candidates / CANDIDATES_PER_PAGE);

/** In the order of their ranks. Empty past the last page. */
export async function findResultsPage(rankingId: string, page: number) {
  const item = await getItem<{ json: string }>(resultsKey(rankingId, page), CONSISTENT);
  return item ? parse<RankedCandidate[]>(item) : [];
}

export async function deleteRankingItems(id: string) {
  const summary = await getItem<{ json: string }>(summaryKey(id), CONSISTENT);
  const pageCount = summary ? pageCountOf(parse<Ranking>(summary)) : 0;
  for (let page = 0; page < pageCount; page++) await commit(remove(resultsKey(id, page)));
  const partitions = [
    ...RANK_TABLE_COPIES.map((copy) => ranksPartition(id, copy)),
    ...ROSTER_SHARDS.map((shard) => markedPartition(id, shard)),
  ];
  for (const pk of partitions) for (const { sk } of await readPartition(pk)) await commit(remove({ pk, sk }));
  await commit(remove(progressKey(id)));
  await commit(remove(summaryKey(id)));
}

/** Records that these shards are marked. `whenAllAre` is committed once, with the last of them. */
export const finishShards = (rankingId: string, marked: number[], whenAllAre: Write) =>
  retryOnAnyError(async () => {
    const key = progressKey(rankingId);
    const { shards = [], revision } =
      (await getItem<{ shards: number[]; revision: number }>(key, CONSISTENT)) ?? {};
    if (marked.every((shard) => shards.includes(shard))) return;
    const next = { shards: [...shards, ...marked], revision: (revision ?? 0) + 1 };
    await transact([
      put({ ...key, ...next, type: 'rankingPart' }, retryIfChanged('revision', revision)),
      ...(next.shards.length === ROSTER_SHARDS.length ? [whenAllAre] : []),
    ]);
  });
