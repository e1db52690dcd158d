import { createHash } from 'node:crypto';
import { MAX_IMAGE } from '#shared/community/support/rules';
import { MEDIA_ACCESS_LIFETIME, mediaPrefix } from '#shared/content/media/keys';
import { HOUR, toEpochSeconds } from '#shared/time';
import { mediaCookies } from '../../platform/media-access';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { now } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { imageFolderOf } from './model';

const UPLOAD_LIMIT: RateLimit = { name: 'support-images', max: 20, window: HOUR };

export const imageCookies = (userId: string) =>
  mediaCookies(mediaPrefix(imageFolderOf(userId)), now() + MEDIA_ACCESS_LIFETIME);

/** Saves to the folder of the thread's student. Named by content hash, so a retry leaves no duplicate. */
export async function saveImage(userId: string, senderId: string, jpeg: string) {
  const { readJpeg } = await import('../../platform/jpeg');
  const { bytes, width, height } = readJpeg(jpeg, MAX_IMAGE);
  await transact([consumeRateLimit(UPLOAD_LIMIT, senderId)]);
  const key = `${mediaPrefix(imageFolderOf(userId))}${createHash('sha256').update(bytes).digest('hex')}.jpeg`;
  const cacheControl = `private, max-age=${toEpochSeconds(MEDIA_ACCESS_LIFETIME)}`;
  const { putFile } = await import('../../platform/files');
  await putFile(key, bytes, { contentType: 'image/jpeg', cacheControl });
  return { path: `/${key}`, width, height };
}
