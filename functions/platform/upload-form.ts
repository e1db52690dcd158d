import { createPresignedPost } from '@aws-sdk/s3-presigned-post';
import { s3 } from './files';
import { setting } from './runtime';

/** An upload may wait for another to end, on what may be a slow link. */
const FORM_SECONDS = 60 * 60;

/** Lets a browser put one file of exactly this size at this key. */
export const uploadForm = ({ key, size }: { key: string; size: number }) =>
  createPresignedPost(s3(), {
    Bucket: setting('FILES_BUCKET'),
    Key: key,
    Conditions: [['content-length-range', size, size]],
    Expires: FORM_SECONDS,
  });
