import { DAY, toEpochSeconds } from '#shared/time';
import { InvalidInput, NotFound } from '../../../platform/errors';
import { now } from '../../../platform/runtime';
import { equals, getItem, put, queryAll, SKIP, update } from '../../../platform/table';

/** A day less than the bucket keeps the files themselves. */
export const UPLOAD_KEPT = 6 * DAY;

export interface Upload {
  batch: string;
  path: string;
  size: number;
  /** Of our own making, so that nothing in a file's name reaches the bucket. */
  key: string;
  multipartId: string;
  expiresAt: number;
  finished?: boolean;
  hash?: string;
}

type Identity = Pick<Upload, 'batch' | 'path'>;

const partition = (batch: string) => `UPLOADS#${batch}`;
/** A sort key holds 1,024 bytes, and a character may take four. */
const MAX_PATH_BYTES = 1000;

function keyOf({ batch, path }: Identity) {
  if (Buffer.byteLength(path) > MAX_PATH_BYTES) throw new InvalidInput('path: Use a shorter name');
  return { pk: partition(batch), sk: `FILE#${path}` };
}

export const folderOf = (batch: string) => `uploads/studio/${batch}/`;

export const putUpload = (upload: Upload) =>
  put({ ...upload, ...keyOf(upload), type: 'upload', ttl: toEpochSeconds(upload.expiresAt) });

export const amendUpload = (upload: Upload, set: Partial<Upload>) =>
  update(keyOf(upload), { set }, { if: equals('key', upload.key), orElse: SKIP });

export async function getUpload(identity: Identity) {
  const upload = await getItem<Upload>(keyOf(identity), { consistent: true });
  if (!upload || upload.expiresAt <= now()) throw new NotFound('That upload');
  return upload;
}

export async function listFinished(batch: string) {
  const uploads = await queryAll<Upload>({ pk: partition(batch), prefix: 'FILE#', consistent: true });
  return uploads.filter(({ finished, expiresAt }) => finished && expiresAt > now());
}
