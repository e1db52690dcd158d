import { createHash } from 'node:crypto';
import { MAX_BANNER_PICTURE } from '#shared/discovery/site/home-layout';
import { MAX_SITE_PICTURE } from '#shared/discovery/site/rules';
import { siteStaffApi } from '#shared/discovery/site/staff-api';
import { putFile } from '../../../platform/files';
import { handle } from '../../../platform/http/handle';
import { readJpeg } from '../../../platform/jpeg';

export const addPicture = handle(siteStaffApi.addPicture, async ({ input }) => {
  const { bytes } = readJpeg(input.jpeg, input.isBanner ? MAX_BANNER_PICTURE : MAX_SITE_PICTURE);
  const key = `poster/site/${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}.jpeg`;
  await putFile(key, bytes, {
    contentType: 'image/jpeg',
    cacheControl: 'public, max-age=31536000, immutable',
  });
  return { path: `/${key}` };
});
