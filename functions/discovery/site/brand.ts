import { siteApi } from '#shared/discovery/site/api';
import { describeBrand } from '#shared/discovery/site/describe-brand';
import { DEFAULT_WORDS } from '#shared/discovery/site/words';
import { webManifest } from '#shared/web-manifest';
import { findSavedBrand } from '../../platform/brand';
import { handle } from '../../platform/http/handle';
import { siteConfig } from '../../platform/site-config';
import type { ReadOptions } from '../../platform/table';

/** The brand that an admin saved, or else the configuration's, whose revision is 0. */
export const findEditableBrand = async (freshness?: ReadOptions) =>
  (await findSavedBrand(freshness)) ?? { ...siteConfig().brand, words: DEFAULT_WORDS, revision: 0 };

export const findBrand = async () => describeBrand(await findEditableBrand());

export const getManifest = handle(siteApi.getManifest, async () => webManifest(await findBrand()));
