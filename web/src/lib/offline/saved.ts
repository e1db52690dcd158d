import { delMany, get, set, setMany } from 'idb-keyval';
import type { OutlineItem } from '#shared/content/catalog/api';
import type { OpenedItem } from '#shared/learning/items/api';
import { api } from '../api';
import { ApiError, unreachable } from '../api-error';
import { currentLogin } from '../current-login';
import { fetchWhole } from '../deadline';
import { handOverTo, SAVED } from './device';
import { hasFuel } from './replies';

export interface SavedItem extends Pick<OutlineItem, 'id' | 'kind' | 'name' | 'path' | 'paid'> {
  courseName: string;
  /** The URL changes whenever the file does. */
  url: string;
  bytes: number;
}

const LIST = 'list';

async function readList() {
  const userId = currentLogin()?.userId;
  if (!userId) return [];
  await handOverTo(userId);
  return (await get<SavedItem[]>(LIST, SAVED)) ?? [];
}

async function dropWhere(isUnwanted: (item: SavedItem) => boolean) {
  const list = await readList();
  const unwanted = list.filter(isUnwanted);
  const rest = list.filter((item) => !isUnwanted(item));
  if (unwanted.length === 0) return rest;
  await delMany(
    unwanted.map(({ url }) => url),
    SAVED,
  );
  await set(LIST, rest, SAVED);
  return rest;
}

export const unsave = (id: string) => dropWhere((item) => item.id === id);

/** Paid files are deleted as soon as Fuel is known to have run out. */
export async function listSaved() {
  const isRunning = await hasFuel();
  const list = await dropWhere(({ paid }) => paid && isRunning === false);
  return list.filter(({ paid }) => isRunning || !paid);
}

async function fetchFile(url: string) {
  const reply = await fetchWhole(url, { cache: 'no-store' }).catch(() => undefined);
  const file = reply?.ok ? await reply.blob() : undefined;
  if (!file) throw unreachable();
  return file;
}

export async function save(item: Omit<SavedItem, 'bytes'>) {
  const userId = currentLogin()?.userId;
  await api.learning.renewAccess({ id: item.id });
  const file = await fetchFile(item.url);
  if (currentLogin()?.userId !== userId) return;
  const list = [{ ...item, bytes: file.size }, ...(await unsave(item.id))];
  await setMany(
    [
      [item.url, file],
      [LIST, list],
    ],
    SAVED,
  ).catch(() => Promise.reject(new ApiError(0, 'no_room', 'There is no room for it on this device.')));
  // Asks the browser not to evict the site's storage. The browser may refuse.
  void navigator.storage.persist();
}

const findSaved = async (matches: (item: SavedItem) => boolean) =>
  (await listSaved().catch(() => [])).find(matches);

export async function openSaved(id: string): Promise<OpenedItem | undefined> {
  const saved = await findSaved((item) => item.id === id);
  return saved && { url: saved.url, captions: [], positionSeconds: 0, expiresAt: 0 };
}

export const findSavedFile = async (url: string) =>
  (await findSaved((item) => item.url === url)) && get<Blob>(url, SAVED);
