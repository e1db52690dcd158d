import { createHash } from 'node:crypto';
import { brandApi } from '#shared/discovery/site/brand-api';
import { BRAND_PICTURES } from '#shared/discovery/site/brand-pictures';
import { MAX_BANNER_PICTURE } from '#shared/discovery/site/home-layout';
import { MAX_SITE_PICTURE } from '#shared/discovery/site/rules';
import { siteStaffApi } from '#shared/discovery/site/staff-api';
import { InvalidInput } from '../../../platform/errors';
import { putFile } from '../../../platform/files';
import { handle } from '../../../platform/http/handle';
import { readJpeg } from '../../../platform/jpeg';
import { readPng } from '../../../platform/png';

/** A picture is named by its content and never removed, so an issued document can rely on it. */
async function storePicture(bytes: Buffer, type: 'jpeg' | 'png', suffix = '') {
  const key = `poster/site/${createHash('sha256').update(bytes).digest('hex').slice(0, 32)}${suffix}.${type}`;
  await putFile(key, bytes, {
    contentType: `image/${type}`,
    cacheControl: 'public, max-age=31536000, immutable',
  });
  return { path: `/${key}` };
}

export const addPicture = handle(siteStaffApi.addPicture, ({ input }) =>
  storePicture(readJpeg(input.jpeg, input.isBanner ? MAX_BANNER_PICTURE : MAX_SITE_PICTURE).bytes, 'jpeg'),
);

export const addBrandPicture = handle(brandApi.addPicture, ({ input: { kind, data } }) => {
  const size = BRAND_PICTURES[kind];
  const { bytes, width, height } = (kind === 'preview' ? readJpeg : readPng)(data, size);
  if (kind !== 'logo' && (width !== size.width || height !== size.height))
    throw new InvalidInput(`data: That picture must be ${size.width} by ${size.height} pixels`);
  return storePicture(bytes, kind === 'preview' ? 'jpeg' : 'png', `-${width}x${height}`);
});
