import { createPresignedPost } from '@aws-sdk/s3-presigned-post';
import { s3 } from './files';
import { setting } from './runtime';

/** An upload may be queued behind another, on a slow connection. */
const FORM_SECONDS = 60 * 60;

/** A presigned POST that lets a browser upload one file of exactly this size to this key. */
export const presignUpload = ({ key, size }: { key: string; size: number }) =>
  createPresignedPost(s3(), {
    Bucket: setting('FILES_BUCKET'),
    Key: key,
    Conditions: [['content-length-range', size, size]],
    Expires: FORM_SECONDS,
  });
