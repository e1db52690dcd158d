import { parseId } from '#shared/content/catalog/ids';
import { versionedPosterPrefix, mediaPrefix } from '#shared/content/media/keys';
import { MINUTE } from '#shared/time';
import { toProblem, Unreadable } from '../../../platform/file-problems';
import { now } from '../../../platform/runtime';
import { transact, type Write } from '../../../platform/table';
import type { TaskPayloads } from '../../../platform/tasks/kinds';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import {
  findWorkspace,
  itemsOf,
  type VideoUpload,
  type WorkingCourse,
  type WorkingItem,
} from '../../catalog';
import {
  capturedFrame,
  currentJob,
  ensureStarted,
  hashInKey,
  hashStream,
  openUpload,
  PLAYLIST,
  storePoster,
} from '../../media';
import { replaceVideo } from '../courses/field-edits';
import { editDraft } from '../editing';
import { scheduleUnusedMediaCleanup } from '../publishing';

/** A fallback for MediaConvert's event. No Lambda blocks, as a new account's concurrency limit may be ten. */
const POLL_INTERVAL = 2 * MINUTE;

const lectureIn = (course: WorkingCourse | undefined, id: string) =>
  course && itemsOf(course).find((item) => item.id === id);

/** Nothing happens if the upload has been cancelled or replaced since. */
const editIfUploadCurrent = (
  itemId: string,
  { key }: Pick<VideoUpload, 'key'>,
  change: (item: WorkingItem, upload: VideoUpload, writes: Write[]) => void,
) =>
  editDraft(parseId(itemId).courseId, undefined, ({ course, writes }) => {
    const item = lectureIn(course, itemId);
    if (item?.upload?.key === key) change(item, item.upload, writes);
  });

async function startTranscode(itemId: string, upload: VideoUpload) {
  const hash = await hashStream(openUpload(upload.key));
  const prefix = `${mediaPrefix(itemId)}${hash}/`;
  await transact(
    scheduleUnusedMediaCleanup(parseId(itemId).courseId, [prefix, versionedPosterPrefix(itemId, hash)]),
  );
  await ensureStarted(prefix, async () => upload.key);
  await editIfUploadCurrent(itemId, upload, (_, wanted) => void (wanted.prefix = prefix));
  return prefix;
}

/** Returns whether the job has ended. */
async function finishTranscode(itemId: string, upload: VideoUpload, prefix: string) {
  const job = await currentJob(prefix, { ask: true });
  if (job?.status === 'running') return false;
  if (job?.status !== 'done') throw new Unreadable(job?.error ?? 'The job was lost.');
  await storePoster(itemId, hashInKey(prefix), await capturedFrame(prefix), 'frame');
  await editIfUploadCurrent(itemId, upload, (item, { forBatchId: batchId }, writes) => {
    replaceVideo(item, { kind: 'file', key: prefix + PLAYLIST }, hashInKey(prefix));
    item.durationSeconds = job.durationSeconds;
    if (batchId) writes.push(enqueue('publishRecording', { itemId, batchId }));
  });
  return true;
}

async function pollTranscode({ payload }: { payload: TaskPayloads['prepareVideo'] }) {
  const { itemId, key } = payload;
  const upload = lectureIn((await findWorkspace(parseId(itemId).courseId)).draft, itemId)?.upload;
  if (!upload || upload.error || (key ? key !== upload.key : !upload.prefix)) return;
  try {
    const ended = await finishTranscode(
      itemId,
      upload,
      upload.prefix ?? (await startTranscode(itemId, upload)),
    );
    if (!ended && key) await transact([enqueue('prepareVideo', payload, { at: now() + POLL_INTERVAL })]);
  } catch (error) {
    const { message } = toProblem(error);
    await editIfUploadCurrent(itemId, upload, (_, wanted) => void (wanted.error = message));
  }
}

const RETRIES_EXHAUSTED =
  'Preparing it kept failing on our side. Upload it again, and tell an admin if it fails again.';

export const prepareVideo = onTask('prepareVideo', pollTranscode, async ({ itemId, key }) => {
  // Without a key this was a one-off poll, and the upload's own task is still running.
  if (key)
    await editIfUploadCurrent(itemId, { key }, (_, wanted) => void (wanted.error ??= RETRIES_EXHAUSTED));
});
