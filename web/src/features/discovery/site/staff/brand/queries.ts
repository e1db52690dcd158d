import type { BrandPicture } from '#shared/discovery/site/brand-pictures';
import { describeBrand } from '#shared/discovery/site/describe-brand';
import { shownParts, type Switches } from '#shared/discovery/site/features';
import type { SavedBrand } from '#shared/discovery/site/saved-brand';
import { setSite, site } from '@/lib/site';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch, useAdminQuery } from '@/lib/staff-queries';
import { drawArtwork } from './draw-artwork';
import { encodePicture } from './encode-picture';

export const useBrand = () => useAdminQuery(['brand'], staffApi.brand.getBrand);

export const uploadPicture = async (kind: BrandPicture, canvas: HTMLCanvasElement) =>
  (await staffApi.brand.addPicture({ kind, data: encodePicture(kind, canvas) })).path;

async function uploadArtwork(brand: SavedBrand) {
  const drawn = await drawArtwork(brand);
  if (!drawn) return undefined;
  const [icon, smallIcon, preview] = await Promise.all([
    brand.icon ?? uploadPicture('icon', drawn.icon),
    uploadPicture('smallIcon', drawn.smallIcon),
    uploadPicture('preview', drawn.preview),
  ]);
  return { icon, smallIcon, preview };
}

// The CDN keeps the old settings for a while, so each save puts the new ones on screen itself.

export async function saveBrand(edited: SavedBrand, revision: number) {
  const brand = { ...edited, artwork: await uploadArtwork(edited) };
  await saveAndRefetch(staffApi.brand.putBrand({ ...brand, revision }));
  setSite({ ...site, brand: describeBrand(brand) });
}

export async function saveSwitches(switches: Switches & { revision: number }, hasContent: Switches) {
  await saveAndRefetch(staffApi.brand.putSwitches(switches));
  setSite({ ...site, features: { ...site.features, ...shownParts(switches, hasContent) } });
}
