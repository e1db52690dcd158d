import { DAY, istMonth, toEpochSeconds } from '#shared/time';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { log, now } from '../../platform/runtime';
import { queryAll, SKIP, transact, update } from '../../platform/table';

/** Anyone can search, so this rate limit bounds the writes that anonymous users can cause. */
const RECORD_LIMIT: RateLimit = { name: 'searchMisses', max: 500, window: DAY };
const RETENTION = 90 * DAY;

const partition = (time: number) => `SEARCH_MISSES#${istMonth(time)}`;

/** Counts a search with no results, anonymously. A failure here must not fail the search. */
export async function recordSearchMiss(typed: string) {
  const query = typed.toLowerCase().replace(/\s+/g, ' ');
  const changes = {
    set: { type: 'searchMiss', query, ttl: toEpochSeconds(now() + RETENTION) },
    add: { count: 1 },
  };
  await transact([
    consumeRateLimit(RECORD_LIMIT, 'academy', { orElse: SKIP }),
    update({ pk: partition(now()), sk: query }, changes),
  ]).catch((error: unknown) => log().warn('A missed search was not counted', { error }));
}

/** The most frequent searches with no results, over this month and the last. */
export async function findSearchMisses(limit: number) {
  const lastMonth = Date.parse(`${istMonth(now())}-01`) - DAY;
  const months = [now(), lastMonth].map((time) =>
    queryAll<{ query: string; count: number }>({ pk: partition(time) }),
  );
  const counts = new Map<string, number>();
  for (const { query, count } of (await Promise.all(months)).flat())
    counts.set(query, count + (counts.get(query) ?? 0));
  return Array.from(counts, ([query, count]) => ({ query, count }))
    .toSorted((a, b) => b.count - a.count)
    .slice(0, limit);
}
