import { GetObjectCommand, S3Client, S3ServiceException } from '@aws-sdk/client-s3';
import { type Runtime, sdkClient, setting } from '#functions/platform/runtime';

const s3 = sdkClient('s3', S3Client, { responseChecksumValidation: 'WHEN_REQUIRED' });

/** Also the response for a missing file, since CloudFront may not list the bucket. */
export const accessDenied = () =>
  new Response('<Error><Code>AccessDenied</Code><Message>Access Denied</Message></Error>', {
    status: 403,
    headers: { 'content-type': 'application/xml' },
  });

/** To S3 `..` is just part of a key, but s3rver would follow it as a path to another item's files. */
function keyOf(request: Request) {
  const path = new URL(request.url).pathname.slice(1);
  return /^[\w.-]+(\/[\w.-]+)*$/.test(path) ? path : undefined;
}

async function fetchFile(Key: string, Range?: string) {
  const file = await s3().send(new GetObjectCommand({ Bucket: setting('FILES_BUCKET'), Key, Range }));
  const headers = Object.entries({
    'content-type': file.ContentType,
    'content-length': file.ContentLength?.toString(),
    'content-range': file.ContentRange,
    'content-disposition': file.ContentDisposition,
    'cache-control': file.CacheControl,
    'accept-ranges': 'bytes',
    etag: file.ETag,
  }).filter((header): header is [string, string] => header[1] !== undefined);
  return new Response(file.Body?.transformToWebStream(), { status: file.ContentRange ? 206 : 200, headers });
}

export const filesOrigin = (operator: Runtime) => async (request: Request) => {
  const key = keyOf(request);
  if (!key || !['GET', 'HEAD'].includes(request.method)) return accessDenied();
  try {
    return await operator.run(() => fetchFile(key, request.headers.get('range') ?? undefined));
  } catch (error) {
    if (!(error instanceof S3ServiceException)) throw error;
    return error.$metadata.httpStatusCode === 416 ? new Response(null, { status: 416 }) : accessDenied();
  }
};
