import { randomBytes } from 'node:crypto';
import type { VideoId } from '#shared/content/media/protection';
import {
  CONSISTENT,
  exists,
  getItem,
  getItems,
  missing,
  put,
  remove,
  SKIP,
  transact,
  update,
} from '../../platform/table';
import { type Course, type CourseItem, itemsOf } from './model';

const KEY_BYTES = 16;

/** A video's encrypted copy. It is kept apart from the course, so that making one publishes nothing. */
interface ProtectedVideo {
  /** The AES-128 key, in hexadecimal. */
  secret: string;
  /** Every file of the copy is in place. */
  isReady?: true;
}

const recordKey = ({ id, version }: VideoId) => ({ pk: `VIDEO#${id}`, sk: version });

/** Undefined for anything but a paid video in the academy's own bucket. */
export function paidVideoOf({ id, paid, source }: CourseItem) {
  if (!paid || source.kind !== 'file' || !source.key.endsWith('.m3u8')) return undefined;
  return { id, version: source.key.split('/')[2] ?? '', playlist: source.key };
}

export const paidVideosOf = (course?: Course) =>
  (course ? itemsOf(course) : []).flatMap((item) => paidVideoOf(item) ?? []);

/** Consistent, since a cookie for the plain files must not follow one for the protected copy. */
export const findProtectedVideo = (video: VideoId) => getItem<ProtectedVideo>(recordKey(video), CONSISTENT);

/** A course's paid videos that have no finished copy yet. */
export async function findUnprotectedVideos(course?: Course) {
  const videos = paidVideosOf(course);
  const records = await getItems<ProtectedVideo>(videos.map(recordKey), CONSISTENT);
  return videos.filter((_, at) => !records[at]?.isReady);
}

/** Of two tasks that race, both get the first one's key. */
export async function ensureVideoKey(video: VideoId) {
  const made = {
    ...recordKey(video),
    type: 'protectedVideo',
    secret: randomBytes(KEY_BYTES).toString('hex'),
  };
  await transact([put(made, { if: missing(), orElse: SKIP })]);
  const { secret } = (await findProtectedVideo(video)) ?? made;
  return Buffer.from(secret, 'hex');
}

export const markVideoProtected = (video: VideoId) =>
  update(recordKey(video), { set: { isReady: true } }, { if: exists(), orElse: SKIP });

export const removeProtectedVideo = (video: VideoId) => remove(recordKey(video));
