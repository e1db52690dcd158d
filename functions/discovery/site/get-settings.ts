import { siteApi } from '#shared/discovery/site/api';
import { handle } from '../../platform/http/handle';
import { findBrand } from './brand';
import { findFeatures } from './features';
import { findNavigation } from './navigation';

export const getSettings = handle(siteApi.getSettings, async () => {
  const [brand, features, navigation] = await Promise.all([findBrand(), findFeatures(), findNavigation()]);
  return { brand, features, ...navigation };
});
