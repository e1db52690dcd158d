import { msg } from '../../text/messages';

export const LEGAL_PAGES = ['terms', 'privacy', 'refunds'] as const;

export type LegalPageName = (typeof LEGAL_PAGES)[number];

export const LEGAL_TITLES: Record<LegalPageName, string> = {
  terms: msg('Terms of use'),
  privacy: msg('Privacy Policy'),
  refunds: msg('Refund Policy'),
};

export const SALES_PAUSED = msg('Sales are paused for now. Please try again later.');

export const MAX_SITE_PICTURE = { width: 480, height: 480, bytes: 180_000 };

/** The brand name in the default configuration. */
export const DEFAULT_BRAND = 'Isotope Academy';
