import { hashKey, type Query, type QueryKey } from '@tanstack/react-query';
import { del, delMany, entries, get, set } from 'idb-keyval';
import type { Me } from '#shared/accounts/auth/api';
import { parseId } from '#shared/content/catalog/ids';
import { DAY } from '#shared/time';
import { isTransient } from '../api-error';
import { isOfflineNow } from '../connection';
import { currentLogin } from '../current-login';
import { ME, currentUserKey } from '../me';
import { PERSONAL, queryClient } from '../query-client';
import { RESPONSE_STORE } from './device';
import { DECK, type Deck, withoutExpired, withoutLockedCards } from './without-expired';

const CACHE_TTL = 30 * DAY;

/**
 * The queries to cache, by the first part of their key. Payments and staff data are never cached, and a
 * test's questions only while it runs.
 */
const PUBLIC_QUERIES = /^(catalog|course|faculty|faq|latest|materials|news|offers|plans|site|test|tests)$/;
const PERSONAL_QUERIES =
  /^(me|progress|begun|continue|recommendations|history|bookmarks|notifications|comments|certifications|quiz|attempt|leaderboards|result|revision|notebook|series)$/;

interface CachedResponse {
  queryKey: QueryKey;
  data: unknown;
  keptAt: number;
}

/** A visitor's personal queries, such as a lecture's comments, have no user id. */
const isOtherUsersQuery = ([kind, userId]: QueryKey) =>
  kind === PERSONAL && userId !== currentLogin()?.userId;

export const isCachedOffline = (key: QueryKey) =>
  key[0] === PERSONAL
    ? !isOtherUsersQuery(key) && PERSONAL_QUERIES.test(String(key[2]))
    : PUBLIC_QUERIES.test(String(key[0]));

const find = (key: QueryKey) => get<CachedResponse>(hashKey(key), RESPONSE_STORE);

/** The account as it was last heard of, which says when Fuel and each course end. */
export async function findMe() {
  const key = currentUserKey(ME);
  return queryClient.getQueryData<Me>(key) ?? ((await find(key))?.data as Me | undefined);
}

const servedFromCache = new Set<string>();

/** Refetches the queries that were served from the offline cache. */
export function refetchServedFromCache() {
  const keys = new Set(servedFromCache);
  servedFromCache.clear();
  const predicate = ({ queryKey, queryHash, state }: Query) =>
    keys.has(queryHash) ||
    (isCachedOffline(queryKey) && state.data !== undefined && isTransient(state.error));
  return queryClient.invalidateQueries({ predicate }, { cancelRefetch: false });
}

export async function readCachedResponse(key: QueryKey) {
  const reply = isCachedOffline(key) ? await find(key) : undefined;
  if (reply) servedFromCache.add(hashKey(key));
  return reply && withoutExpired(key, reply.data, await findMe());
}

export function cacheResponse(queryKey: QueryKey, data: unknown) {
  if (data === undefined || !isCachedOffline(queryKey)) return;
  // A device that is full or refuses storage still works online.
  set(
    hashKey(queryKey),
    { queryKey, data, keptAt: Date.now() } satisfies CachedResponse,
    RESPONSE_STORE,
  ).catch(() => undefined);
}

export const deleteCachedResponse = (key: QueryKey) =>
  del(hashKey(key), RESPONSE_STORE).catch(() => undefined);

const cacheQuery = ({ queryKey, state }: Pick<Query, 'queryKey' | 'state'>) =>
  cacheResponse(queryKey, state.data);

/** From now on, caches each response and each update that a page makes to one. */
export function startCachingResponses() {
  const cache = queryClient.getQueryCache();
  cache.getAll().forEach(cacheQuery);
  return cache.subscribe((event) => {
    if (event.type === 'updated' && event.action.type === 'success') cacheQuery(event.query);
  });
}

/** A saved item's page needs its course's outline and the student's notes, so they are cached as long as it is. */
export async function pruneCachedResponses(savedIds: string[]) {
  const needed = new Set(
    savedIds.flatMap((id) =>
      [['course', parseId(id).courseId], currentUserKey(['notebook', id])].map(hashKey),
    ),
  );
  const isNeeded = (key: QueryKey) => needed.has(hashKey(key));
  const unwanted = (await entries<string, CachedResponse>(RESPONSE_STORE)).filter(
    ([, { queryKey, keptAt }]) =>
      isOtherUsersQuery(queryKey) || (keptAt < Date.now() - CACHE_TTL && !isNeeded(queryKey)),
  );
  await delMany(
    unwanted.map(([key]) => key),
    RESPONSE_STORE,
  );
}

export async function dropLockedCards() {
  const me = await findMe();
  if (!me) return;
  const queryKey = currentUserKey(DECK);
  const shown = queryClient.getQueryData<Deck>(queryKey);
  const open = shown && withoutLockedCards(shown, me);
  // When online the server decides, since access may have been renewed elsewhere.
  if (open !== shown && isOfflineNow()) queryClient.setQueryData(queryKey, open);
  else if (open !== shown) void queryClient.invalidateQueries({ queryKey });
  const reply = await find(queryKey);
  const data = reply && withoutLockedCards(reply.data as Deck, me);
  if (data !== reply?.data) await set(hashKey(queryKey), { ...reply, data }, RESPONSE_STORE);
}
