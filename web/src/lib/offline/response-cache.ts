import { hashKey, type Query, type QueryKey } from '@tanstack/react-query';
import { del, delMany, entries, get, set } from 'idb-keyval';
import type { Me } from '#shared/accounts/auth/api';
import { isFuelActive } from '#shared/commerce/fuel/rules';
import { DAY } from '#shared/time';
import { isTransient } from '../api-error';
import { serverTime } from '../config';
import { isOfflineNow } from '../connection';
import { currentLogin } from '../current-login';
import { ME, currentUserKey } from '../me';
import { PERSONAL, queryClient } from '../query-client';
import { RESPONSE_STORE } from './device';
import { DECK, type Deck, withoutFuel, withoutPaidCards } from './without-fuel';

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

/** Judged by the last cached response and the server's clock. */
export async function hasFuel() {
  const key = currentUserKey(ME);
  const me = queryClient.getQueryData<Me>(key) ?? ((await find(key))?.data as Me | undefined);
  return me && isFuelActive(me.fuel, serverTime());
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
  return reply && ((await hasFuel()) ? reply.data : withoutFuel(key, reply.data));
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

/** A saved file opens through its course's outline, so the outline is cached as long as the file. */
export async function pruneCachedResponses(savedCourseIds: string[]) {
  const isNeeded = ([kind, id]: QueryKey) => kind === 'course' && savedCourseIds.includes(String(id));
  const unwanted = (await entries<string, CachedResponse>(RESPONSE_STORE)).filter(
    ([, { queryKey, keptAt }]) =>
      isOtherUsersQuery(queryKey) || (keptAt < Date.now() - CACHE_TTL && !isNeeded(queryKey)),
  );
  await delMany(
    unwanted.map(([key]) => key),
    RESPONSE_STORE,
  );
}

export async function dropPaidCards() {
  const queryKey = currentUserKey(DECK);
  const shown = queryClient.getQueryData<Deck>(queryKey);
  // When online the server decides, since Fuel may have been renewed elsewhere.
  if (isOfflineNow() && shown?.cards.some(({ paid }) => paid))
    queryClient.setQueryData(queryKey, withoutPaidCards(shown));
  const reply = await find(queryKey);
  if (reply)
    await set(hashKey(queryKey), { ...reply, data: withoutPaidCards(reply.data as Deck) }, RESPONSE_STORE);
}
