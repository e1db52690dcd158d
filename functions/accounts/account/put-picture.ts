import { accountApi } from '#shared/accounts/account/api';
import { MAX_PICTURE_BYTES, MAX_PICTURE_PIXELS } from '#shared/accounts/account/picture';
import { HOUR } from '#shared/time';
import { handle } from '../../platform/http/handle';
import { type RateLimit, consumeRateLimit } from '../../platform/rate-limits';
import { transact } from '../../platform/table';
import { changeProfile } from './store';

const UPLOAD_LIMIT: RateLimit = { name: 'pictures', max: 20, window: HOUR };

export const putPicture = handle(accountApi.putPicture, async ({ user, input, now }) => {
  const { readJpeg } = await import('../../platform/jpeg');
  const { bytes } = readJpeg(input.jpeg, {
    width: MAX_PICTURE_PIXELS,
    height: MAX_PICTURE_PIXELS,
    bytes: MAX_PICTURE_BYTES,
  });
  await transact([consumeRateLimit(UPLOAD_LIMIT, user.id)]);

  // One key per student, so no old picture is orphaned. The version in the URL busts caches.
  const key = `avatar/${user.id}.jpeg`;
  const picture = `/${key}?v=${now}`;
  const { putFile } = await import('../../platform/files');
  await putFile(key, bytes, { contentType: 'image/jpeg', cacheControl: 'public, max-age=86400' });
  await transact([changeProfile(user.id, { picture })]);
  return { picture };
});
