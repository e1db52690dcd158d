import { delMany, get, set, setMany } from 'idb-keyval';
import { mayOpen } from '#shared/commerce/entitlements/access';
import type { OutlineItem } from '#shared/content/catalog/api';
import type { OpenedItem } from '#shared/learning/items/api';
import { t } from '#shared/text/messages';
import { api } from '../api';
import { ApiError, offlineError } from '../api-error';
import { isOfflineNow } from '../connection';
import { currentLogin } from '../current-login';
import { fetchWithIdleTimeout } from '../timeout';
import { readClock } from './clock';
import { setDeviceOwner, SAVED_FILES_STORE } from './device';
import { findMe } from './response-cache';

export interface SavedItem extends Pick<
  OutlineItem,
  'id' | 'kind' | 'name' | 'path' | 'paid' | 'outsideFuel'
> {
  courseName: string;
  /** The URL changes whenever the file does. */
  url: string;
  bytes: number;
}

const LIST = 'list';

async function readList() {
  const userId = currentLogin()?.userId;
  if (!userId) return [];
  await setDeviceOwner(userId);
  return (await get<SavedItem[]>(LIST, SAVED_FILES_STORE)) ?? [];
}

async function dropWhere(isUnwanted: (item: SavedItem) => boolean) {
  const list = await readList();
  const unwanted = list.filter(isUnwanted);
  const rest = list.filter((item) => !isUnwanted(item));
  if (unwanted.length === 0) return rest;
  await delMany(
    unwanted.map(({ url }) => url),
    SAVED_FILES_STORE,
  );
  await set(LIST, rest, SAVED_FILES_STORE);
  return rest;
}

export const removeSavedItem = (id: string) => dropWhere((item) => item.id === id);

/**
 * A paid file is deleted as soon as access to its course is known to have ended. It is only hidden
 * while the clock is set back, or the server has not been reached for too long.
 */
export async function listSavedItems() {
  const me = await findMe();
  const { now, isSetBack, isOverdue } = readClock();
  const isInDoubt = isSetBack || (isOverdue && isOfflineNow());
  const isOpen = (item: SavedItem) => mayOpen(me, item, now);
  const kept = await dropWhere((item) => !!me && !isOpen(item));
  return kept.filter((item) => isOpen(item) && !(item.paid && isInDoubt));
}

async function fetchFile(url: string) {
  const reply = await fetchWithIdleTimeout(url, { cache: 'no-store' }).catch(() => undefined);
  const file = reply?.ok ? await reply.blob() : undefined;
  if (!file) throw offlineError();
  return file;
}

export async function saveItemOffline(item: Omit<SavedItem, 'bytes'>) {
  const userId = currentLogin()?.userId;
  await api.learning.renewAccess({ id: item.id });
  const file = await fetchFile(item.url);
  if (currentLogin()?.userId !== userId) return;
  const list = [{ ...item, bytes: file.size }, ...(await removeSavedItem(item.id))];
  await setMany(
    [
      [item.url, file],
      [LIST, list],
    ],
    SAVED_FILES_STORE,
  ).catch(() => Promise.reject(new ApiError(0, 'no_room', t('There is no room for it on this device.'))));
  // Asks the browser not to evict the site's storage. The browser may refuse.
  void navigator.storage.persist();
}

const findSaved = async (matches: (item: SavedItem) => boolean) =>
  (await listSavedItems().catch(() => [])).find(matches);

export async function openSavedItem(id: string): Promise<OpenedItem | undefined> {
  const saved = await findSaved((item) => item.id === id);
  return saved && { url: saved.url, captions: [], positionSeconds: 0, expiresAt: 0 };
}

export const findSavedFile = async (url: string) =>
  (await findSaved((item) => item.url === url)) && get<Blob>(url, SAVED_FILES_STORE);
