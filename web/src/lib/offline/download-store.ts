import { promisifyRequest } from 'idb-keyval';
import { atom, getDefaultStore } from 'jotai';
import type { OutlineItem } from '#shared/content/catalog/api';
import type { OpenedItem } from '#shared/learning/items/api';
import { currentLogin } from '../current-login';
import { readClock } from './clock';
import { SAVED_FILES_STORE, setDeviceOwner } from './device';

/** The quality of a rendition without pictures. Any other quality is a height. */
export const AUDIO_ONLY = -1;

export interface Download
  extends
    Pick<OutlineItem, 'id' | 'name' | 'path' | 'paid' | 'outsideFuel'>,
    Pick<OpenedItem, 'chapterMarks'> {
  /** New each time that the lecture is downloaded, so that a slower tab cannot add to the wrong copy. */
  copyId: string;
  courseName: string;
  addedAt: number;
  quality: number;
  /** The playlist that it is made from. */
  source: string;
  /** Encrypts every file. Scripts can use it and cannot read it. */
  key: CryptoKey;
  state: 'queued' | 'paused' | 'complete';
  /** Why it has paused by itself. */
  problem?: string;
  /** The lecture has another video now. This one still plays offline. */
  isReplaced?: boolean;
  keepUntil: number;
  languages: string[];
  bytes: number;
  expectedBytes: number;
}

const RECORD = 'download';
const FILE = 'download-file';
const IV_BYTES = 12;

/** An array sorts after any string, so this spans every key that begins with `prefix`. */
const keysUnder = (...prefix: string[]) => IDBKeyRange.bound(prefix, [...prefix, []]);

/** Undefined until first read. */
export const downloadsAtom = atom<Download[] | undefined>(undefined);

/** Includes those that have expired, which the server may yet extend. */
export async function listDownloads() {
  const userId = currentLogin()?.userId;
  if (!userId) return [];
  await setDeviceOwner(userId);
  const all = await SAVED_FILES_STORE('readonly', (store) =>
    promisifyRequest(store.getAll(keysUnder(RECORD)) as IDBRequest<Download[]>),
  );
  return all.toSorted((a, b) => a.addedAt - b.addedAt);
}

/** A browser that blocks storage has no downloads. */
export const refreshDownloads = async () =>
  getDefaultStore().set(downloadsAtom, await listDownloads().catch(() => []));

const otherTabs = import.meta.env.SSR ? undefined : new BroadcastChannel('downloads');
otherTabs?.addEventListener('message', () => void refreshDownloads());

/** One transaction, so that a full device or a closed tab leaves all of a change or none. */
async function write(change: (store: IDBObjectStore) => void) {
  await SAVED_FILES_STORE('readwrite', (store) => {
    change(store);
    return promisifyRequest(store.transaction).catch((error: unknown) =>
      Promise.reject(error ?? store.transaction.error),
    );
  });
  // oxlint-disable-next-line unicorn/require-post-message-target-origin -- A channel has no target origin.
  otherTabs?.postMessage('changed');
  await refreshDownloads();
}

/** Calls `change` within the transaction, unless this copy has been removed. */
const writeIfKept = ({ id, copyId }: Download, change: (kept: Download, store: IDBObjectStore) => void) =>
  write((store) => {
    const reading = store.get([RECORD, id]) as IDBRequest<Download | undefined>;
    reading.addEventListener(
      'success',
      () => reading.result?.copyId === copyId && change(reading.result, store),
    );
  });

/** Replaces any earlier copy of the same lectures. */
export const putDownloads = (downloads: Download[]) =>
  write((store) => {
    for (const download of downloads) {
      store.delete(keysUnder(FILE, download.id));
      store.put(download, [RECORD, download.id]);
    }
  });

export const updateDownload = (download: Download, changes: (kept: Download) => Partial<Download>) =>
  writeIfKept(download, (kept, store) => store.put({ ...kept, ...changes(kept) }, [RECORD, kept.id]));

export const removeDownload = (download: Download) =>
  writeIfKept(download, ({ id }, store) => {
    store.delete([RECORD, id]);
    store.delete(keysUnder(FILE, id));
  });

/** Empties a download, to be fetched from another playlist. */
export const restartDownload = (download: Download, source: string) =>
  writeIfKept(download, (kept, store) => {
    store.delete(keysUnder(FILE, kept.id));
    store.put({ ...kept, copyId: crypto.randomUUID(), source, bytes: 0, isReplaced: false }, [
      RECORD,
      kept.id,
    ]);
  });

/** A download that has finished meanwhile stays so. */
export const setDownloadState = (download: Download, state: 'queued' | 'paused', problem?: string) =>
  updateDownload(download, (kept) => (kept.state === 'complete' ? {} : { state, problem }));

export async function listFileNames({ id }: Download) {
  const keys = await SAVED_FILES_STORE('readonly', (store) =>
    promisifyRequest(store.getAllKeys(keysUnder(FILE, id))),
  );
  return new Set((keys as string[][]).map((key) => key.at(-1)));
}

export async function storeFile(download: Download, name: string, plain: BufferSource) {
  const iv = crypto.getRandomValues(new Uint8Array(IV_BYTES));
  const sealed = await crypto.subtle.encrypt({ name: 'AES-GCM', iv }, download.key, plain);
  await writeIfKept(download, (kept, store) => {
    store.put({ iv, sealed }, [FILE, kept.id, name]);
    store.put({ ...kept, bytes: kept.bytes + sealed.byteLength }, [RECORD, kept.id]);
  });
}

export function isPlayable({ state, keepUntil }: Download) {
  const { now, isSetBack } = readClock();
  return state === 'complete' && now < keepUntil && !isSetBack;
}

export async function findDownload(id: string) {
  const userId = currentLogin()?.userId;
  if (!userId) return undefined;
  await setDeviceOwner(userId);
  return SAVED_FILES_STORE('readonly', (store) =>
    promisifyRequest(store.get([RECORD, id]) as IDBRequest<Download | undefined>),
  );
}

export async function readFile({ id, key }: Download, name: string) {
  const { iv, sealed } = await SAVED_FILES_STORE('readonly', (store) =>
    promisifyRequest(store.get([FILE, id, name]) as IDBRequest<{ iv: BufferSource; sealed: ArrayBuffer }>),
  );
  return crypto.subtle.decrypt({ name: 'AES-GCM', iv }, key, sealed);
}
