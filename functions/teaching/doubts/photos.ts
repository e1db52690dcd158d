import { MEDIA_ACCESS_LIFETIME } from '#shared/content/media/keys';
import { MAX_PHOTO, MAX_PHOTOS_A_DAY } from '#shared/teaching/doubts/rules';
import { phrase } from '#shared/text/messages';
import { DAY, toEpochSeconds } from '#shared/time';
import { ApiError } from '../../platform/errors';
import { readJpeg } from '../../platform/jpeg';
import { consumeRateLimit } from '../../platform/rate-limits';
import { shortHash } from '../../platform/short-hash';
import { transact } from '../../platform/table';

const CACHE_CONTROL = `private, max-age=${toEpochSeconds(MEDIA_ACCESS_LIFETIME)}`;

export interface Sender {
  id: string;
  role: keyof typeof MAX_PHOTOS_A_DAY;
}

export async function savePhotos(folder: string, jpegs: string[], { id, role }: Sender) {
  if (jpegs.length === 0) return [];
  const { putFile } = await import('../../platform/files');
  const photos = [...new Set(jpegs)].map((jpeg) => readJpeg(jpeg, MAX_PHOTO));
  const limit = { name: `doubt-photos-${role}`, max: MAX_PHOTOS_A_DAY[role], window: DAY };
  const orElse = new ApiError(
    429,
    'too_many_requests',
    phrase('You can send {count} photos a day.', { count: limit.max }),
  );
  await transact([consumeRateLimit(limit, id, { amount: photos.length, orElse })]);
  return Promise.all(
    photos.map(async ({ bytes, width, height }) => {
      const key = `${folder}${shortHash(bytes)}.jpeg`;
      await putFile(key, bytes, { contentType: 'image/jpeg', cacheControl: CACHE_CONTROL });
      return { path: `/${key}`, width, height };
    }),
  );
}
