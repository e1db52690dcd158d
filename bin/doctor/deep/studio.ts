import { randomUUID } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { decodeJwt } from 'jose';
import { confirmSession, setRoles } from '#functions/platform/caller';
import { transact } from '#functions/platform/table/index';
import { inPackage } from '#infra/package-root';
import { studioApi } from '#shared/content/authoring/api';
import type { CourseEdit } from '#shared/content/authoring/edits';
import { studioFilesApi } from '#shared/content/authoring/files-api';
import { MB } from '#shared/sizes';
import { type Check, Finding, visit } from '../check';
import { call, required, send, type Trial, waitUntil } from './trial';

/** A separate stream, so that the numbers that its drafts use up leave no gaps in a real one. */
const STREAM = 'Zz Doctor';

/** Larger than one part, to force a multipart upload. */
const PADDING_BYTES = 9 * MB;

/** Three seconds of a test picture, and then a `free` box, which every reader of MP4 skips. */
async function sampleVideo() {
  const padding = Buffer.alloc(PADDING_BYTES);
  padding.writeUInt32BE(PADDING_BYTES);
  padding.write('free', 4);
  return Buffer.concat([await readFile(inPackage('bin/doctor/deep/sample.mp4')), padding]);
}

async function uploadVideo(trial: Trial, bytes: Buffer<ArrayBuffer>) {
  const file = { batch: randomUUID(), path: 'sample.mp4' };
  const { partBytes } = await call(trial, studioFilesApi.startUpload, {
    ...file,
    kind: 'video',
    size: bytes.length,
  });
  const etags: string[] = [];
  for (let at = 0; at < bytes.length; at += partBytes) {
    const { url } = await call(trial, studioFilesApi.signPart, { ...file, number: etags.length + 1 });
    const body = bytes.subarray(at, at + partBytes);
    const { ok, status, headers } = await visit(
      url,
      { method: 'PUT', headers: { origin: trial.url }, body },
      300,
    );
    if (!ok) throw new Finding(`S3 refused a part of the upload with ${status}.`);
    if (!/etag|\*/i.test(headers.get('access-control-expose-headers') ?? ''))
      throw new Finding(
        "The bucket's CORS rule hides a part's ETag from browsers. Run npx cdk deploy again.",
      );
    etags.push(headers.get('etag') ?? '');
  }
  await call(trial, studioFilesApi.finishUpload, { ...file, etags });
  return file;
}

async function makeAuthor({ userId = '', token }: Trial) {
  const sessionId = String(decodeJwt(required(token)).origin_jti);
  await transact([setRoles(userId, ['author'])]);
  await transact([confirmSession({ userId, sessionId, authTime: 0 })]);
}

async function addLecture(trial: Trial) {
  const { id } = await call(trial, studioApi.addCourse, { name: `Check ${randomUUID()}`, stream: STREAM });
  const edit = async (change: CourseEdit) =>
    (await call(trial, studioApi.editCourse, { id, edit: change })).added[0] ?? '';
  const chapterId = await edit({ type: 'addChapter', name: 'Check' });
  return { id, lectureId: await edit({ type: 'addLectures', id: chapterId, lectures: [{ name: 'Check' }] }) };
}

export const TRANSCODE: Check<Trial> = {
  name: 'A video uploads in parts, is transcoded and gets a poster',
  async examine(trial) {
    await makeAuthor(trial);
    trial.isAuthor = true;
    const { id, lectureId } = await addLecture(trial);
    const file = await uploadVideo(trial, await sampleVideo());
    await call(trial, studioFilesApi.attachFile, { ...file, id: lectureId, slot: 'video' });

    const findLecture = async () => (await call(trial, studioApi.getCourse, { id })).chapters[0]?.items[0];
    await waitUntil(() => findLecture().then((item) => !item?.upload || item.upload.error), 600);
    const { upload, ready, poster } = (await findLecture()) ?? {};
    if (!ready)
      return `${upload?.error ?? 'It is not ready after ten minutes.'} See the job in MediaConvert's console, and the log of the long-tasks function.`;
    trial.lectureId = lectureId;
    return (
      !(poster && (await visit(trial.url + poster.url)).ok) &&
      'Its poster is missing. Read the log of the long-tasks function.'
    );
  },
};

export const SIGNED_MEDIA: Check<Trial> = {
  name: 'The video plays with its signed cookies, and only with them',
  async examine(trial) {
    const reply = await send(trial, studioApi.previewItem, { id: required(trial.lectureId) });
    const cookie = reply.headers
      .getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ');
    // Follow the HLS master playlist to a rendition's playlist, and on to its first segment.
    let address = new URL(((await reply.json()) as { url: string }).url, trial.url);
    for (;;) {
      const [signed, unsigned] = await Promise.all([
        visit(address.href, { headers: { cookie } }),
        visit(address.href),
      ]);
      if (!signed.ok)
        return `${address.pathname} gave ${signed.status} with its cookies. The signing key in SSM may not be CloudFront's.`;
      if (unsigned.status !== 403)
        return `${address.pathname} gave a visitor ${unsigned.status}. Restore the trusted key group of /media/* in CloudFront.`;
      if (!address.pathname.endsWith('.m3u8')) return undefined;
      const entry = /^[^#\s].*/m.exec(await signed.text())?.[0];
      if (!entry) return `${address.pathname} lists nothing to play.`;
      address = new URL(entry, address);
    }
  },
};

export const REMOVE_DRAFTS: Check<Trial> = {
  name: 'The draft course is removed',
  async examine(trial) {
    required(trial.isAuthor);
    // Search by stream, which also finds the draft of a run that was killed.
    const stream = (await call(trial, studioApi.listStreams, {})).streams.find(({ name }) => name === STREAM);
    if (!stream) return undefined;
    for (const { id } of stream.courses) {
      const { version } = await call(trial, studioApi.getCourse, { id });
      await call(trial, studioApi.discardDraft, { id, version });
    }
    await call(trial, studioApi.removeStream, { id: stream.id });
    return undefined;
  },
};
