import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  CopyObjectCommand,
  DeleteObjectsCommand,
  GetObjectCommand,
  ListObjectVersionsCommand,
  NoSuchKey,
  type ObjectIdentifier,
  paginateListObjectsV2,
  S3Client,
} from '@aws-sdk/client-s3';
import { sdkClient, setting } from './runtime';

export const s3 = sdkClient('s3', S3Client, { requestChecksumCalculation: 'WHEN_REQUIRED' });

/** S3 takes 10,000 parts, so this allows a file of 80 GB. */
const PART_BYTES = 8 * 1024 * 1024;

export interface ByteRange {
  start: number;
  length: number;
}

interface FileOptions {
  contentType: string;
  cacheControl?: string;
  onProgress?: (bytesSent: number) => void;
}

/** A stream is sent as a multipart upload, and is never wholly in memory. */
export async function putFile(Key: string, Body: Readable | Uint8Array | string, options: FileOptions) {
  const { contentType: ContentType, cacheControl: CacheControl, onProgress } = options;
  const params = { Bucket: setting('FILES_BUCKET'), Key, Body, ContentType, CacheControl };
  const { Upload } = await import('@aws-sdk/lib-storage');
  const upload = new Upload({ client: s3(), params, partSize: PART_BYTES });
  if (onProgress) upload.on('httpUploadProgress', ({ loaded = 0 }) => onProgress(loaded));
  await upload.done();
}

/** To tell that a file is missing, a function also needs the `list` grant. */
export async function openFile(Key: string, range?: ByteRange) {
  const Range = range && `bytes=${range.start}-${range.start + range.length - 1}`;
  try {
    return (await s3().send(new GetObjectCommand({ Bucket: setting('FILES_BUCKET'), Key, Range })))
      .Body as Readable;
  } catch (error) {
    if (error instanceof NoSuchKey) return undefined;
    // S3 promises NoSuchKey only to a caller who may list the bucket, and ours may list only a prefix.
    if ((error as Error).name === 'AccessDenied' && !(await hasFile(Key))) return undefined;
    throw error;
  }
}

/** For a small file that must exist. */
export async function readFile(key: string, range?: ByteRange) {
  const file = await openFile(key, range);
  if (!file) throw new Error(`The file ${key} is missing.`);
  return buffer(file);
}

export const putJson = (key: string, value: unknown) =>
  putFile(key, JSON.stringify(value), { contentType: 'application/json' });

export const readJson = async <Value>(key: string) => JSON.parse(String(await readFile(key))) as Value;

/** A page may be empty although more follow, for example among many deleted files. */
export const listFilePages = (Prefix: string, pageSize?: number) =>
  paginateListObjectsV2({ client: s3(), pageSize }, { Bucket: setting('FILES_BUCKET'), Prefix });

/** Uses a listing, because S3 answers 403 for a missing file unless the whole bucket may be listed. */
export async function sizeOfFile(key: string) {
  for await (const { Contents: [first] = [] } of listFilePages(key, 1)) {
    if (first) return first.Key === key ? first.Size : undefined;
  }
  return undefined;
}

export const hasFile = async (key: string) => (await sizeOfFile(key)) !== undefined;

/** The copy keeps the original's content type and cache control. */
export async function copyFile(from: string, Key: string) {
  const Bucket = setting('FILES_BUCKET');
  await s3().send(new CopyObjectCommand({ Bucket, Key, CopySource: `${Bucket}/${from}` }));
}

/** The `s3://` URL by which other AWS services refer to a file. */
export const fileUrl = (key: string) => `s3://${setting('FILES_BUCKET')}/${key}`;

async function deleteAll(Objects: ObjectIdentifier[]) {
  if (Objects.length === 0) return;
  const { Errors = [] } = await s3().send(
    new DeleteObjectsCommand({ Bucket: setting('FILES_BUCKET'), Delete: { Objects, Quiet: true } }),
  );
  if (Errors[0]) throw new Error(`Could not delete ${Errors[0].Key}: ${Errors[0].Message}`);
}

/** Deletes every file under a prefix. Safe to interrupt and retry. */
export async function deleteFilesUnder(prefix: string) {
  for await (const { Contents = [] } of listFilePages(prefix))
    await deleteAll(Contents.map(({ Key }) => ({ Key })));
}

/** Like `deleteFilesUnder`, but also deletes the old versions that the bucket keeps for 30 days. */
export async function eraseFilesUnder(Prefix: string) {
  for (let place = {}; ;) {
    const page = await s3().send(
      new ListObjectVersionsCommand({ Bucket: setting('FILES_BUCKET'), Prefix, ...place }),
    );
    const found = [...(page.Versions ?? []), ...(page.DeleteMarkers ?? [])];
    await deleteAll(found.map(({ Key, VersionId }) => ({ Key, VersionId })));
    if (!page.IsTruncated) return;
    // A marker would name a version that was just erased, so advance it only past an empty page.
    if (found.length === 0)
      place = { KeyMarker: page.NextKeyMarker, VersionIdMarker: page.NextVersionIdMarker };
  }
}
