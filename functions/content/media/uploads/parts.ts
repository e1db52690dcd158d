import { randomUUID } from 'node:crypto';
import {
  CompleteMultipartUploadCommand,
  CreateMultipartUploadCommand,
  S3ServiceException,
  UploadPartCommand,
} from '@aws-sdk/client-s3';
import { getSignedUrl } from '@aws-sdk/s3-request-presigner';
import { studioFilesApi } from '#shared/content/authoring/files-api';
import { extensionOf, uploadProblem } from '#shared/content/media/uploads';
import { InvalidInput } from '../../../platform/errors';
import { s3, sizeOfFile } from '../../../platform/files';
import { handle } from '../../../platform/http/handle';
import { handleReading } from '../../../platform/http/handle-reading';
import { setting } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { insideCourse } from '../source';
import { amendUpload, folderOf, getUpload, putUpload, type Upload, UPLOAD_KEPT } from './store';

/** The most that has to be sent again after a dropped connection. */
const PART_BYTES = 8 * 1024 * 1024;
const PART_SECONDS = 60 * 60;

const FAULTY_PARTS = ['EntityTooSmall', 'InvalidPart', 'MalformedXML', 'NoSuchUpload'];

const target = ({ key, multipartId }: Upload) => ({
  Bucket: setting('FILES_BUCKET'),
  Key: key,
  UploadId: multipartId,
});

/** The part's length is signed, so the bucket itself refuses more than was declared. */
function addressOf(upload: Upload, PartNumber: number) {
  const ContentLength = Math.min(PART_BYTES, upload.size - (PartNumber - 1) * PART_BYTES);
  if (ContentLength <= 0) throw new InvalidInput('number: The file has no such part');
  const command = new UploadPartCommand({ ...target(upload), PartNumber, ContentLength });
  return getSignedUrl(s3(), command, { expiresIn: PART_SECONDS });
}

export const startUpload = handleReading(studioFilesApi.startUpload, async ({ input, now }) => {
  const { batch, path, size } = input;
  const problem = uploadProblem(input.kind, input);
  if (problem) throw new InvalidInput(problem);
  if (insideCourse(path) !== path) throw new InvalidInput('path: Write it plainly, with / between folders');

  const key = `${folderOf(batch)}${randomUUID()}.${extensionOf(path)}`;
  const { UploadId: multipartId = '' } = await s3().send(
    new CreateMultipartUploadCommand({
      Bucket: setting('FILES_BUCKET'),
      Key: key,
      ContentType: 'application/octet-stream',
    }),
  );
  const upload = { batch, path, size, key, multipartId, expiresAt: now + UPLOAD_KEPT };
  await transact([putUpload(upload)]);
  return { partBytes: PART_BYTES, url: await addressOf(upload, 1) };
});

export const signPart = handle(studioFilesApi.signPart, async ({ input }) => ({
  url: await addressOf(await getUpload(input), input.number),
}));

async function join(upload: Upload, etags: string[]) {
  const Parts = etags.map((ETag, index) => ({ ETag, PartNumber: index + 1 }));
  try {
    await s3().send(new CompleteMultipartUploadCommand({ ...target(upload), MultipartUpload: { Parts } }));
  } catch (error) {
    // The size check that follows reports these errors to the caller.
    if (!(error instanceof S3ServiceException && FAULTY_PARTS.includes(error.name))) throw error;
  }
}

export const finishUpload = handle(studioFilesApi.finishUpload, async ({ input }) => {
  const upload = await getUpload(input);
  if (input.etags.length > Math.ceil(upload.size / PART_BYTES))
    throw new InvalidInput('etags: The file has fewer parts than that');
  if ((await sizeOfFile(upload.key)) === undefined) await join(upload, input.etags);
  if ((await sizeOfFile(upload.key)) !== upload.size)
    throw new InvalidInput(`"${upload.path}" did not arrive as it was announced. Upload it again.`);
  await transact([amendUpload(upload, { finished: true })]);
  return {};
});
