import { siteApi } from '#shared/discovery/site/api';
import { defaultSettings } from '#shared/discovery/site/default-settings';
import { handle } from '../../platform/http/handle';
import { siteConfig } from '../../platform/site-config';
import { findNavigation } from './navigation';

export const getSettings = handle(siteApi.getSettings, async () => ({
  ...defaultSettings(siteConfig()),
  ...(await findNavigation()),
}));
