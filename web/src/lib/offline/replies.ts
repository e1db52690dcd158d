import { hashKey, type Query, type QueryKey } from '@tanstack/react-query';
import { del, delMany, entries, get, set } from 'idb-keyval';
import type { Me } from '#shared/accounts/auth/api';
import { isRunning } from '#shared/commerce/fuel/rules';
import { DAY } from '#shared/time';
import { mayPass } from '../api-error';
import { siteTime } from '../config';
import { isCutOff } from '../connection';
import { currentLogin } from '../current-login';
import { ME, ownKey } from '../me';
import { PERSONAL, queryClient } from '../query-client';
import { REPLIES } from './device';
import { DECK, type Deck, withoutFuel, withoutPaidCards } from './without-fuel';

const KEPT_FOR = 30 * DAY;

/**
 * The queries to cache, by the first part of their key. Payments and staff data are never cached, and a
 * test's questions only while it runs.
 */
const OPEN = /^(catalog|course|faculty|faq|latest|materials|news|offers|plans|site)$/;
const OWN =
  /^(me|progress|begun|continue|recommendations|history|bookmarks|notifications|comments|certifications|quiz|attempt|leaderboards|result|revision|notebook)$/;

interface Reply {
  queryKey: QueryKey;
  data: unknown;
  keptAt: number;
}

/** A visitor's personal queries, such as a lecture's comments, have no user id. */
const isOthers = ([kind, userId]: QueryKey) => kind === PERSONAL && userId !== currentLogin()?.userId;

export const isKept = (key: QueryKey) =>
  key[0] === PERSONAL ? !isOthers(key) && OWN.test(String(key[2])) : OPEN.test(String(key[0]));

const find = (key: QueryKey) => get<Reply>(hashKey(key), REPLIES);

/** Judged by the last cached response and the server's clock. */
export async function hasFuel() {
  const key = ownKey(ME);
  const me = queryClient.getQueryData<Me>(key) ?? ((await find(key))?.data as Me | undefined);
  return me && isRunning(me.fuel, siteTime());
}

const recalled = new Set<string>();

/** Refetches the queries that were served from the offline cache. */
export function refreshRecalled() {
  const keys = new Set(recalled);
  recalled.clear();
  const predicate = ({ queryKey, queryHash, state }: Query) =>
    keys.has(queryHash) || (isKept(queryKey) && state.data !== undefined && mayPass(state.error));
  return queryClient.invalidateQueries({ predicate }, { cancelRefetch: false });
}

export async function recall(key: QueryKey) {
  const reply = isKept(key) ? await find(key) : undefined;
  if (reply) recalled.add(hashKey(key));
  return reply && ((await hasFuel()) ? reply.data : withoutFuel(key, reply.data));
}

export function keepReply(queryKey: QueryKey, data: unknown) {
  if (data === undefined || !isKept(queryKey)) return;
  // A device that is full or refuses storage still works online.
  set(hashKey(queryKey), { queryKey, data, keptAt: Date.now() } satisfies Reply, REPLIES).catch(
    () => undefined,
  );
}

export const forgetReply = (key: QueryKey) => del(hashKey(key), REPLIES).catch(() => undefined);

const keep = ({ queryKey, state }: Pick<Query, 'queryKey' | 'state'>) => keepReply(queryKey, state.data);

/** From now on, caches each response and each update that a page makes to one. */
export function keepReplies() {
  const cache = queryClient.getQueryCache();
  cache.getAll().forEach(keep);
  return cache.subscribe((event) => {
    if (event.type === 'updated' && event.action.type === 'success') keep(event.query);
  });
}

/** A saved file opens through its course's outline, so the outline is cached as long as the file. */
export async function dropUnwantedReplies(savedCourseIds: string[]) {
  const isNeeded = ([kind, id]: QueryKey) => kind === 'course' && savedCourseIds.includes(String(id));
  const unwanted = (await entries<string, Reply>(REPLIES)).filter(
    ([, { queryKey, keptAt }]) =>
      isOthers(queryKey) || (keptAt < Date.now() - KEPT_FOR && !isNeeded(queryKey)),
  );
  await delMany(
    unwanted.map(([key]) => key),
    REPLIES,
  );
}

export async function dropPaidCards() {
  const queryKey = ownKey(DECK);
  const shown = queryClient.getQueryData<Deck>(queryKey);
  // When online the server decides, since Fuel may have been renewed elsewhere.
  if (isCutOff() && shown?.cards.some(({ paid }) => paid))
    queryClient.setQueryData(queryKey, withoutPaidCards(shown));
  const reply = await find(queryKey);
  if (reply) await set(hashKey(queryKey), { ...reply, data: withoutPaidCards(reply.data as Deck) }, REPLIES);
}
