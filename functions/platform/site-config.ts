import type { SiteConfig } from '#shared/config';
import { perFunction, setting } from './runtime';

export const siteConfig = perFunction(() => JSON.parse(setting('SITE_CONFIG')) as SiteConfig);
