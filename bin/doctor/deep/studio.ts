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
import { type Check, CheckFailed, fetchWithTimeout } from '../check';
import { callApi, requireOrSkip, sendRequest, type DeepCheckState, waitUntil } from './state';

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

async function uploadVideo(trial: DeepCheckState, bytes: Buffer<ArrayBuffer>) {
  const file = { batch: randomUUID(), path: 'sample.mp4' };
  const { partBytes } = await callApi(trial, studioFilesApi.startUpload, {
    ...file,
    kind: 'video',
    size: bytes.length,
  });
  const etags: string[] = [];
  for (let at = 0; at < bytes.length; at += partBytes) {
    const { url } = await callApi(trial, studioFilesApi.signPart, { ...file, number: etags.length + 1 });
    const body = bytes.subarray(at, at + partBytes);
    const { ok, status, headers } = await fetchWithTimeout(
      url,
      { method: 'PUT', headers: { origin: trial.url }, body },
      300,
    );
    if (!ok) throw new CheckFailed(`S3 refused a part of the upload with ${status}.`);
    if (!/etag|\*/i.test(headers.get('access-control-expose-headers') ?? ''))
      throw new CheckFailed(
        "The bucket's CORS rule hides a part's ETag from browsers. Run npx cdk deploy again.",
      );
    etags.push(headers.get('etag') ?? '');
  }
  await callApi(trial, studioFilesApi.finishUpload, { ...file, etags });
  return file;
}

async function makeAuthor({ userId = '', token }: DeepCheckState) {
  const sessionId = String(decodeJwt(requireOrSkip(token)).origin_jti);
  await transact([setRoles(userId, ['author'])]);
  await transact([confirmSession({ userId, sessionId, authTime: 0 })]);
}

async function addLecture(trial: DeepCheckState) {
  const { id } = await callApi(trial, studioApi.addCourse, { name: `Check ${randomUUID()}`, stream: STREAM });
  const edit = async (change: CourseEdit) =>
    (await callApi(trial, studioApi.editCourse, { id, edit: change })).added[0] ?? '';
  const chapterId = await edit({ type: 'addChapter', name: 'Check' });
  return { id, lectureId: await edit({ type: 'addLectures', id: chapterId, lectures: [{ name: 'Check' }] }) };
}

export const TRANSCODE: Check<DeepCheckState> = {
  name: 'A video uploads in parts, is transcoded and gets a poster',
  async run(trial) {
    await makeAuthor(trial);
    trial.isAuthor = true;
    const { id, lectureId } = await addLecture(trial);
    const file = await uploadVideo(trial, await sampleVideo());
    await callApi(trial, studioFilesApi.attachFile, { ...file, id: lectureId, slot: 'video' });

    const findLecture = async () => (await callApi(trial, studioApi.getCourse, { id })).chapters[0]?.items[0];
    await waitUntil(() => findLecture().then((item) => !item?.upload || item.upload.error), 600);
    const { upload, ready, poster } = (await findLecture()) ?? {};
    if (!ready)
      return `${upload?.error ?? 'It is not ready after ten minutes.'} See the job in MediaConvert's console, and the log of the long-tasks function.`;
    trial.lectureId = lectureId;
    return (
      !(poster && (await fetchWithTimeout(trial.url + poster.url)).ok) &&
      'Its poster is missing. Read the log of the long-tasks function.'
    );
  },
};

export const SIGNED_MEDIA: Check<DeepCheckState> = {
  name: 'The video plays with its signed cookies, and only with them',
  async run(trial) {
    const reply = await sendRequest(trial, studioApi.previewItem, { id: requireOrSkip(trial.lectureId) });
    const cookie = reply.headers
      .getSetCookie()
      .map((line) => line.split(';')[0])
      .join('; ');
    // Follow the HLS master playlist to a rendition's playlist, and on to its first segment.
    let address = new URL(((await reply.json()) as { url: string }).url, trial.url);
    for (;;) {
      const [signed, unsigned] = await Promise.all([
        fetchWithTimeout(address.href, { headers: { cookie } }),
        fetchWithTimeout(address.href),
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

export const REMOVE_DRAFTS: Check<DeepCheckState> = {
  name: 'The draft course is removed',
  async run(trial) {
    requireOrSkip(trial.isAuthor);
    // Search by stream, which also finds the draft of a run that was killed.
    const stream = (await callApi(trial, studioApi.listStreams, {})).streams.find(
      ({ name }) => name === STREAM,
    );
    if (!stream) return undefined;
    for (const { id } of stream.courses) {
      const { version } = await callApi(trial, studioApi.getCourse, { id });
      await callApi(trial, studioApi.discardDraft, { id, version });
    }
    await callApi(trial, studioApi.removeStream, { id: stream.id });
    return undefined;
  },
};
