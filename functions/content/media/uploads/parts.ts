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
import { handleWithFileErrors } from '../../../platform/http/handle-file-errors';
import { setting } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { resolveCoursePath } from '../source';
import { updateUpload, batchPrefix, getUpload, putUpload, type Upload, UPLOAD_TTL } from './store';

/** The most that has to be sent again after a dropped connection. */
const PART_BYTES = 8 * 1024 * 1024;
const PART_SECONDS = 60 * 60;

const INVALID_PART_ERRORS = ['EntityTooSmall', 'InvalidPart', 'MalformedXML', 'NoSuchUpload'];

const target = ({ key, multipartId }: Upload) => ({
  Bucket: setting('FILES_BUCKET'),
  Key: key,
  UploadId: multipartId,
});

/** The part's length is signed, so the bucket itself refuses more than was declared. */
function presignPartUrl(upload: Upload, PartNumber: number) {
  const ContentLength = Math.min(PART_BYTES, upload.size - (PartNumber - 1) * PART_BYTES);
  if (ContentLength <= 0) throw new InvalidInput('number: The file has no such part');
  const command = new UploadPartCommand({ ...target(upload), PartNumber, ContentLength });
  return getSignedUrl(s3(), command, { expiresIn: PART_SECONDS });
}

export const startUpload = handleWithFileErrors(studioFilesApi.startUpload, async ({ input, now }) => {
  const { batch, path, size } = input;
  const problem = uploadProblem(input.kind, input);
  if (problem) throw new InvalidInput(problem);
  if (resolveCoursePath(path) !== path)
    throw new InvalidInput('path: Write it plainly, with / between folders');

  const key = `${batchPrefix(batch)}${randomUUID()}.${extensionOf(path)}`;
  const { UploadId: multipartId = '' } = await s3().send(
    new CreateMultipartUploadCommand({
      Bucket: setting('FILES_BUCKET'),
      Key: key,
      ContentType: 'application/octet-stream',
    }),
  );
  const upload = { batch, path, size, key, multipartId, expiresAt: now + UPLOAD_TTL };
  await transact([putUpload(upload)]);
  return { partBytes: PART_BYTES, url: await presignPartUrl(upload, 1) };
});

export const signPart = handle(studioFilesApi.signPart, async ({ input }) => ({
  url: await presignPartUrl(await getUpload(input), input.number),
}));

async function completeMultipart(upload: Upload, etags: string[]) {
  const Parts = etags.map((ETag, index) => ({ ETag, PartNumber: index + 1 }));
  try {
    await s3().send(new CompleteMultipartUploadCommand({ ...target(upload), MultipartUpload: { Parts } }));
  } catch (error) {
    // The size check that follows reports these errors to the caller.
    if (!(error instanceof S3ServiceException && INVALID_PART_ERRORS.includes(error.name))) throw error;
  }
}

export const finishUpload = handle(studioFilesApi.finishUpload, async ({ input }) => {
  const upload = await getUpload(input);
  if (input.etags.length > Math.ceil(upload.size / PART_BYTES))
    throw new InvalidInput('etags: The file has fewer parts than that');
  if ((await sizeOfFile(upload.key)) === undefined) await completeMultipart(upload, input.etags);
  if ((await sizeOfFile(upload.key)) !== upload.size)
    throw new InvalidInput(`"${upload.path}" did not arrive as it was announced. Upload it again.`);
  await transact([updateUpload(upload, { finished: true })]);
  return {};
});
