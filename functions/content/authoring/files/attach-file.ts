import { posix } from 'node:path';
import type * as z from 'zod';
import { studioFilesApi } from '#shared/content/authoring/files-api';
import { makeChapterItemId, parseId } from '#shared/content/catalog/ids';
import { versionedPosterPrefix } from '#shared/content/media/keys';
import { DEFAULT_LANGUAGE, languageIn } from '#shared/content/media/languages';
import { uploadProblem } from '#shared/content/media/uploads';
import { InvalidInput, NotFound } from '../../../platform/errors';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { handleWithFileErrors } from '../../../platform/http/handle-file-errors';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import type { WorkingCourse } from '../../catalog';
import {
  type MediaBundle,
  type CourseSource,
  getUpload,
  hashInKey,
  toStoredMedia,
  readDocument,
  readPicture,
  readTrack,
  type Upload,
  uploadedSource,
  uploadMedia,
  uploadPoster,
} from '../../media';
import { addItem, isPaidChapter } from '../courses/outline-edits';
import {
  requireChapter,
  EditConflict,
  editDraft,
  type EditContext,
  getWorkspace,
  requireItem,
} from '../editing';
import { contentIdentityOf } from '../outline';
import { scheduleUnusedMediaCleanup } from '../publishing';

const MAX_PROBLEMS_SHOWN = 3;

type Request = z.infer<typeof studioFilesApi.attachFile.input> & { upload: Upload; source: CourseSource };

/** Validates and stores the file, then returns the edit to the draft, which may be retried. */
type Attach = (request: Request) => Promise<(editing: EditContext) => void>;

function checkReplaces({ replaces }: Request, current?: string, next?: string) {
  if (current && current !== replaces && current !== next)
    throw new EditConflict('Another file has been put here in the meantime. Retry to replace it.');
}

function requireLecture(course: WorkingCourse, id: string) {
  const item = requireItem(course, id);
  if (item.kind !== 'lecture') throw new InvalidInput('id: Not a lecture');
  return item;
}

async function storeBundle(source: CourseSource, itemId: string, bundle: MediaBundle) {
  const media = toStoredMedia(itemId, bundle);
  await transact(scheduleUnusedMediaCleanup(parseId(itemId).courseId, [media.prefix]));
  await uploadMedia(source, [media]);
  return media.prefix + bundle.main;
}

const attachVideo: Attach = async (request) => {
  const { id, upload } = request;
  const problem = uploadProblem('video', upload);
  if (problem) throw new InvalidInput(problem);
  return ({ course, writes }) => {
    const item = requireLecture(course, id);
    if (item.upload?.key === upload.key) return;
    checkReplaces(request, contentIdentityOf(item));
    if (item.upload && !item.upload.error)
      throw new EditConflict(
        `${quoted(item.upload.name)} is being prepared for this lecture. Cancel that first.`,
      );
    item.upload = { name: posix.basename(upload.path), key: upload.key };
    writes.push(enqueue('prepareVideo', { itemId: id, key: upload.key }));
  };
};

const attachCaptions: Attach = async (request) => {
  const { id, path, source } = request;
  const language = request.language
    ? languageIn(`.${request.language}.vtt`)
    : (languageIn(path) ?? DEFAULT_LANGUAGE);
  if (!language) throw new InvalidInput('language: Not a language tag such as en or hi');
  const { track, problems } = await readTrack(source, path, language);
  const faults = problems.slice(0, MAX_PROBLEMS_SHOWN).map(({ line, message }) => `Line ${line}: ${message}`);
  if (faults.length > 0) throw new Unreadable(faults.join(' '));
  const key = await storeBundle(source, id, track);
  return ({ course }) => {
    const tracks = (requireLecture(course, id).captions ??= []);
    const old = tracks.find((each) => each.language === language);
    checkReplaces(request, old && hashInKey(old.key), track.hash);
    if (old) old.key = key;
    else tracks.push({ language, key });
  };
};

const attachPoster: Attach = async (request) => {
  const { id, path, source } = request;
  const picture = await readPicture(source, path);
  await transact(scheduleUnusedMediaCleanup(parseId(id).courseId, [versionedPosterPrefix(id, picture.hash)]));
  await uploadPoster(source, { id, version: picture.hash, from: { picture } });
  return ({ course }) => {
    const owner = id === course.id ? course : requireLecture(course, id);
    // A captured video frame is no conflict: no author chose it, and it may have arrived during this upload.
    const isFrame = 'kind' in owner && owner.posterVersion === contentIdentityOf(owner);
    if (!isFrame) checkReplaces(request, owner.posterVersion, picture.hash);
    owner.posterVersion = picture.hash;
  };
};

const attachDocument =
  (kind: 'notes' | 'slides'): Attach =>
  async (request) => {
    const id = makeChapterItemId(request.id, kind);
    const pdf = await readDocument(request.source, request.path, kind);
    const content = {
      pages: pdf.pages,
      source: { kind: 'file' as const, key: await storeBundle(request.source, id, pdf) },
    };
    return ({ course }) => {
      const chapter = requireChapter(course, request.id);
      const old = chapter.items.find((item) => item.id === id);
      checkReplaces(request, old && contentIdentityOf(old), pdf.hash);
      if (old) Object.assign(old, content);
      else addItem(chapter, { id, kind, name: chapter.name, paid: isPaidChapter(chapter), ...content });
    };
  };

const SLOTS = {
  video: attachVideo,
  captions: attachCaptions,
  poster: attachPoster,
  notes: attachDocument('notes'),
  slides: attachDocument('slides'),
};

export async function getUploaded(identity: Pick<Upload, 'batch' | 'path'>) {
  const upload = await getUpload(identity);
  if (!upload.finished) throw new NotFound('That upload');
  return { upload, source: uploadedSource([upload]) };
}

export const attachFile = handleWithFileErrors(studioFilesApi.attachFile, async ({ user, input }) => {
  const { courseId } = parseId(input.id);
  const [uploaded] = await Promise.all([getUploaded(input), getWorkspace(courseId)]);
  const change = await SLOTS[input.slot]({ ...input, ...uploaded });
  await editDraft(
    courseId,
    { actor: user.id, action: `course.upload.${input.slot}`, subject: input.id },
    change,
  );
  return {};
});
