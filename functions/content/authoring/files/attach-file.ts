import { posix } from 'node:path';
import type * as z from 'zod';
import { studioFilesApi } from '#shared/content/authoring/files-api';
import { makeChapterItemId, parseId } from '#shared/content/catalog/ids';
import { keptPosterPrefix } from '#shared/content/media/keys';
import { DEFAULT_LANGUAGE, languageIn } from '#shared/content/media/languages';
import { uploadProblem } from '#shared/content/media/uploads';
import { InvalidInput, NotFound } from '../../../platform/errors';
import { handleReading } from '../../../platform/http/handle-reading';
import { quoted, Unreadable } from '../../../platform/reading';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import type { WorkingCourse } from '../../catalog';
import {
  type Bundle,
  type CourseSource,
  getUpload,
  hashIn,
  mediaAt,
  readDocument,
  readPicture,
  readTrack,
  type Upload,
  uploadedSource,
  uploadMedia,
  uploadPoster,
} from '../../media';
import { addItem, isPaid } from '../courses/outline-edits';
import { chapterIn, EditConflict, editDraft, type Editing, getWorkspace, itemIn } from '../editing';
import { contentOf } from '../outline';
import { tidyIfUnused } from '../publishing';

const FAULTS_TOLD = 3;

type Request = z.infer<typeof studioFilesApi.attachFile.input> & { upload: Upload; source: CourseSource };

/** Validates and stores the file, then returns the edit to the draft, which may be retried. */
type Attach = (request: Request) => Promise<(editing: Editing) => void>;

function checkReplaces({ replaces }: Request, current?: string, next?: string) {
  if (current && current !== replaces && current !== next)
    throw new EditConflict('Another file has been put here in the meantime. Retry to replace it.');
}

function lectureIn(course: WorkingCourse, id: string) {
  const item = itemIn(course, id);
  if (item.kind !== 'lecture') throw new InvalidInput('id: Not a lecture');
  return item;
}

async function store(source: CourseSource, itemId: string, bundle: Bundle) {
  const media = mediaAt(itemId, bundle);
  await transact(tidyIfUnused(parseId(itemId).courseId, [media.prefix]));
  await uploadMedia(source, [media]);
  return media.prefix + bundle.main;
}

const video: Attach = async (request) => {
  const { id, upload } = request;
  const problem = uploadProblem('video', upload);
  if (problem) throw new InvalidInput(problem);
  return ({ course, writes }) => {
    const item = lectureIn(course, id);
    if (item.upload?.key === upload.key) return;
    checkReplaces(request, contentOf(item));
    if (item.upload && !item.upload.error)
      throw new EditConflict(
        `${quoted(item.upload.name)} is being prepared for this lecture. Cancel that first.`,
      );
    item.upload = { name: posix.basename(upload.path), key: upload.key };
    writes.push(enqueue('prepareVideo', { itemId: id, key: upload.key }));
  };
};

const captions: Attach = async (request) => {
  const { id, path, source } = request;
  const language = request.language
    ? languageIn(`.${request.language}.vtt`)
    : (languageIn(path) ?? DEFAULT_LANGUAGE);
  if (!language) throw new InvalidInput('language: Not a language tag such as en or hi');
  const { track, problems } = await readTrack(source, path, language);
  const faults = problems.slice(0, FAULTS_TOLD).map(({ line, message }) => `Line ${line}: ${message}`);
  if (faults.length > 0) throw new Unreadable(faults.join(' '));
  const key = await store(source, id, track);
  return ({ course }) => {
    const tracks = (lectureIn(course, id).captions ??= []);
    const old = tracks.find((each) => each.language === language);
    checkReplaces(request, old && hashIn(old.key), track.hash);
    if (old) old.key = key;
    else tracks.push({ language, key });
  };
};

const poster: Attach = async (request) => {
  const { id, path, source } = request;
  const picture = await readPicture(source, path);
  await transact(tidyIfUnused(parseId(id).courseId, [keptPosterPrefix(id, picture.hash)]));
  await uploadPoster(source, { id, version: picture.hash, from: { picture } });
  return ({ course }) => {
    const owner = id === course.id ? course : lectureIn(course, id);
    // A captured video frame is no conflict: no author chose it, and it may have arrived during this upload.
    const isFrame = 'kind' in owner && owner.posterVersion === contentOf(owner);
    if (!isFrame) checkReplaces(request, owner.posterVersion, picture.hash);
    owner.posterVersion = picture.hash;
  };
};

const document =
  (kind: 'notes' | 'slides'): Attach =>
  async (request) => {
    const id = makeChapterItemId(request.id, kind);
    const pdf = await readDocument(request.source, request.path, kind);
    const content = {
      pages: pdf.pages,
      source: { kind: 'file' as const, key: await store(request.source, id, pdf) },
    };
    return ({ course }) => {
      const chapter = chapterIn(course, request.id);
      const old = chapter.items.find((item) => item.id === id);
      checkReplaces(request, old && contentOf(old), pdf.hash);
      if (old) Object.assign(old, content);
      else addItem(chapter, { id, kind, name: chapter.name, paid: isPaid(chapter), ...content });
    };
  };

const SLOTS = { video, captions, poster, notes: document('notes'), slides: document('slides') };

export async function getUploaded(identity: Pick<Upload, 'batch' | 'path'>) {
  const upload = await getUpload(identity);
  if (!upload.finished) throw new NotFound('That upload');
  return { upload, source: uploadedSource([upload]) };
}

export const attachFile = handleReading(studioFilesApi.attachFile, async ({ user, input }) => {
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
