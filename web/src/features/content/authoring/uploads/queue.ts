import { atom, getDefaultStore } from 'jotai';
import type { StudioCourse } from '#shared/content/authoring/api';
import { makeChapterItemId, parseId } from '#shared/content/catalog/ids';
import { DEFAULT_LANGUAGE, languageIn } from '#shared/content/media/languages';
import { FILES_AT_ONCE, Transfer } from '@/features/content/media/transfer';
import { hasCode } from '@/lib/api-error';
import { queryClient } from '@/lib/query-client';
import { staffApi } from '@/lib/staff-api';
import { itemsOf, withStudioRefetch, studioKey } from '../queries';

export type UploadTarget = Pick<
  Parameters<typeof staffApi.studioFiles.attachFile>[0],
  'id' | 'slot' | 'language'
>;

const KINDS = {
  video: 'video',
  captions: 'captions',
  poster: 'picture',
  notes: 'document',
  slides: 'document',
} as const;

export interface Upload {
  transfer: Transfer;
  target: UploadTarget;
  /** What the author saw in the target slot when choosing the file, for conflict detection. */
  replaces?: string;
  status: 'waiting' | 'sending' | 'checking' | 'failed';
  percent: number;
  error?: unknown;
  stop: AbortController;
}

/** Outside any page, so that uploads go on while their author works elsewhere. */
export const uploadsAtom = atom<Upload[]>([]);

const store = getDefaultStore();

const update = ({ transfer }: Upload, change: Partial<Upload>) =>
  store.set(uploadsAtom, (all) =>
    all.map((each) => (each.transfer === transfer ? { ...each, ...change } : each)),
  );

function currentVersionAt({ id, slot, language }: UploadTarget, file: File) {
  const course = queryClient.getQueryData<StudioCourse>(studioKey('course', parseId(id).courseId));
  const itemId = slot === 'notes' || slot === 'slides' ? makeChapterItemId(id, slot) : id;
  const item = itemsOf(course).find((each) => each.id === itemId);
  if (slot === 'poster') return (item ?? course)?.poster?.version;
  const tag = language ?? languageIn(file.name) ?? DEFAULT_LANGUAGE;
  return (slot === 'captions' ? item?.captions.find((track) => track.language === tag) : item)?.content;
}

export function dismissUpload({ transfer, stop }: Upload) {
  stop.abort();
  store.set(uploadsAtom, (all) => all.filter((each) => each.transfer !== transfer));
  startNext();
}

async function run(upload: Upload) {
  const { transfer, target, replaces, stop } = upload;
  update(upload, { status: 'sending' });
  try {
    await transfer.send(stop.signal, () =>
      update(upload, { percent: (100 * transfer.sent) / transfer.file.size }),
    );
    stop.signal.throwIfAborted();
    update(upload, { status: 'checking' });
    await withStudioRefetch(staffApi.studioFiles.attachFile({ ...transfer.uploaded, ...target, replaces }));
    dismissUpload(upload);
  } catch (error) {
    update(upload, { status: 'failed', error });
    startNext();
  }
}

function startNext() {
  const all = store.get(uploadsAtom);
  const running = all.filter(({ status }) => status === 'sending' || status === 'checking').length;
  // Videos last, so that notes and captions do not wait hours for them.
  const waiting = all
    .filter(({ status }) => status === 'waiting')
    .toSorted((a, b) => Number(a.target.slot === 'video') - Number(b.target.slot === 'video'));
  for (const upload of waiting.slice(0, FILES_AT_ONCE - running)) void run(upload);
}

export function retryUpload(upload: Upload) {
  const { error, target, transfer } = upload;
  const replaces = hasCode(error, 'edit_conflict')
    ? currentVersionAt(target, transfer.file)
    : upload.replaces;
  update(upload, { status: 'waiting', error: undefined, replaces });
  startNext();
}

/** Replaces a failed upload to the same target. */
export function uploadTo(target: UploadTarget, file: File) {
  const upload: Upload = {
    transfer: new Transfer(file, KINDS[target.slot]),
    target,
    replaces: currentVersionAt(target, file),
    status: 'waiting',
    percent: 0,
    stop: new AbortController(),
  };
  const isReplaced = (other: Upload) =>
    other.status === 'failed' && other.target.id === target.id && other.target.slot === target.slot;
  store.set(uploadsAtom, (all) => [...all.filter((other) => !isReplaced(other)), upload]);
  startNext();
}
