import { parseId } from '#shared/content/catalog/ids';
import { keptPosterPrefix, mediaPrefix } from '#shared/content/media/keys';
import { MINUTE } from '#shared/time';
import { toProblem, Unreadable } from '../../../platform/reading';
import { now } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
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
  hashIn,
  hashStream,
  openUpload,
  PLAYLIST,
  storePoster,
} from '../../media';
import { replaceVideo } from '../courses/field-edits';
import { editDraft } from '../editing';
import { tidyIfUnused } from '../publishing';

/** A fallback for MediaConvert's event. No Lambda blocks, as a new account's concurrency limit may be ten. */
const LOOK_AGAIN_AFTER = 2 * MINUTE;

const lectureIn = (course: WorkingCourse | undefined, id: string) =>
  course && itemsOf(course).find((item) => item.id === id);

/** Nothing happens if the upload has been cancelled or replaced since. */
const whileWanted = (
  itemId: string,
  { key }: Pick<VideoUpload, 'key'>,
  change: (item: WorkingItem, upload: VideoUpload) => void,
) =>
  editDraft(parseId(itemId).courseId, undefined, ({ course }) => {
    const item = lectureIn(course, itemId);
    if (item?.upload?.key === key) change(item, item.upload);
  });

async function start(itemId: string, upload: VideoUpload) {
  const hash = await hashStream(openUpload(upload.key));
  const prefix = `${mediaPrefix(itemId)}${hash}/`;
  await transact(tidyIfUnused(parseId(itemId).courseId, [prefix, keptPosterPrefix(itemId, hash)]));
  await ensureStarted(prefix, async () => upload.key);
  await whileWanted(itemId, upload, (_, wanted) => void (wanted.prefix = prefix));
  return prefix;
}

/** Returns whether the job has ended. */
async function conclude(itemId: string, upload: VideoUpload, prefix: string) {
  const job = await currentJob(prefix, { ask: true });
  if (job?.status === 'running') return false;
  if (job?.status !== 'done') throw new Unreadable(job?.error ?? 'The job was lost.');
  await storePoster(itemId, hashIn(prefix), await capturedFrame(prefix), 'frame');
  await whileWanted(itemId, upload, (item) => {
    replaceVideo(item, { kind: 'file', key: prefix + PLAYLIST }, hashIn(prefix));
    item.durationSeconds = job.durationSeconds;
  });
  return true;
}

async function look({ payload }: { payload: TaskPayloads['prepareVideo'] }) {
  const { itemId, key } = payload;
  const upload = lectureIn((await findWorkspace(parseId(itemId).courseId)).draft, itemId)?.upload;
  if (!upload || upload.error || (key ? key !== upload.key : !upload.prefix)) return;
  try {
    const ended = await conclude(itemId, upload, upload.prefix ?? (await start(itemId, upload)));
    if (!ended && key) await transact([enqueue('prepareVideo', payload, { at: now() + LOOK_AGAIN_AFTER })]);
  } catch (error) {
    const { message } = toProblem(error);
    await whileWanted(itemId, upload, (_, wanted) => void (wanted.error = message));
  }
}

const GAVE_UP =
  'Preparing it kept failing on our side. Upload it again, and tell an admin if it fails again.';

export const prepareVideo = onTask('prepareVideo', look, async ({ itemId, key }) => {
  // Without a key this was a one-off poll, and the upload's own task is still running.
  if (key) await whileWanted(itemId, { key }, (_, wanted) => void (wanted.error ??= GAVE_UP));
});
