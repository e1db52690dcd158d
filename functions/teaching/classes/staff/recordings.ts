import { posix } from 'node:path';
import { parseId } from '#shared/content/catalog/ids';
import { uploadProblem } from '#shared/content/media/uploads';
import { RECORDINGS_CHAPTER } from '#shared/teaching/classes/rules';
import { recordingsApi } from '#shared/teaching/classes/staff-api';
import { msg, phrase } from '#shared/text/messages';
import {
  addChapter,
  addLectures,
  detachContent,
  type EditContext,
  editDraft,
  getUploaded,
  nameKey,
  publishLecture,
  Refused,
  requireItem,
} from '../../../content/authoring';
import { findCourse } from '../../../content/catalog';
import { InvalidInput, NotFound } from '../../../platform/errors';
import { handleWithFileErrors } from '../../../platform/http/handle-file-errors';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import { getTaughtBatch } from '../../batches';
import { tellMembers } from '../notices';
import { findClass, type LiveClass, putClass } from '../store';
import { findRecordings } from './list-classes';

function chapterFor(editing: EditContext, placeId: string) {
  if (placeId !== editing.course.id) return placeId;
  const existing = editing.course.chapters.find(({ name }) => nameKey(name) === nameKey(RECORDINGS_CHAPTER));
  return existing?.id ?? addChapter(editing, { type: 'addChapter', name: RECORDINGS_CHAPTER })[0] ?? '';
}

async function hasRecording(live: LiveClass) {
  const { state } = (await findRecordings([live])).get(live.lectureId) ?? {};
  return !!state && state !== 'failed';
}

export const addRecording = handleWithFileErrors(recordingsApi.addRecording, async ({ user, input, now }) => {
  const { id: batchId, classId, name, placeId, paid, youtube } = input;
  const { courseId } = parseId(placeId);
  const batch = await getTaughtBatch(user, batchId);
  if (!batch.courseIds.includes(courseId) || !(await findCourse(courseId)))
    throw new InvalidInput("placeId: Choose a chapter in one of the batch's courses");
  if (!youtube === !input.upload) throw new InvalidInput('Give a YouTube link or a video file.');
  const recordedFrom = input.upload?.batch ?? youtube;
  const before = await findClass(batchId, classId);
  if (before && before.recordedFrom === recordedFrom && (await hasRecording(before))) return {};
  const { upload } = input.upload ? await getUploaded(input.upload) : {};
  const problem = upload && uploadProblem('video', upload);
  if (problem) throw new InvalidInput(problem);

  const entry = { actor: user.id, action: 'class.addRecording', subject: courseId, reason: name } as const;
  await editDraft(courseId, entry, async (editing) => {
    const live = await findClass(batchId, classId);
    if (!live) throw new NotFound('That class');
    if (live.isCancelled || live.startsAt > now)
      throw new Refused('Only a class that has been held has a recording.');
    if (await hasRecording(live))
      throw new Refused('This class has its recording. An author can replace it under Courses.');
    if (live.lectureId) detachContent(editing.course, live.lectureId);

    const lectures = [{ name, youtube }];
    const [itemId = ''] = addLectures(editing, {
      type: 'addLectures',
      id: chapterFor(editing, placeId),
      lectures,
    });
    Object.assign(requireItem(editing.course, itemId), {
      paid,
      upload: upload && { name: posix.basename(upload.path), key: upload.key, forBatchId: batchId },
    });
    editing.writes.push(
      putClass({ ...live, lectureId: itemId, recordedFrom }),
      upload
        ? enqueue('prepareVideo', { itemId, key: upload.key })
        : enqueue('publishRecording', { itemId, batchId }),
    );
  });
  return {};
});

export const publishRecording = onTask('publishRecording', ({ payload: { itemId, batchId } }) =>
  publishLecture(itemId, ({ name, path }) => [
    tellMembers(
      batchId,
      `recording-${itemId}`,
      {
        title: phrase('The recording is ready: {name}', { name }),
        body: msg('Watch it in your course.'),
        path,
      },
      { mail: false },
    ),
  ]),
);
