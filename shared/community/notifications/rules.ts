import { DAY } from '../../time';

export const NOTIFICATIONS_SHOWN = 20;

/** How long a notice's push or mail may wait to go. Any mail with no more time left than this is urgent. */
export const NOTICE_LIFETIME = 2 * DAY;

export const SUPPRESSION_REASONS = ['bounce', 'complaint'] as const;

export type SuppressionReason = (typeof SUPPRESSION_REASONS)[number];

/** What an unsubscribe link turns off. Its token begins with the name. */
export type MailList = 'notices' | 'offers';

export const listOfToken = (token: string): MailList => (token.startsWith('offers') ? 'offers' : 'notices');

export const unsubscribePagePath = (token: string) => `/unsubscribe?token=${token}`;

/** Those of Chrome and its kin, Safari, Firefox and Edge. The server posts to an endpoint, so it takes no other. */
export const PUSH_ENDPOINT =
  /^https:\/\/(fcm\.googleapis\.com|jmt17\.google\.com|[a-z\d-]+\.(push\.apple\.com|push\.services\.mozilla\.com|notify\.windows\.com))\/[!-~]+$/;

/** What the service worker is sent. */
export interface PushMessage {
  title: string;
  body: string;
  path: string;
  icon?: string;
}

const MAX_PREVIEW_LENGTH = 200;

/** The start of a text on one line, for the bell and for a push. */
export function previewOf(text: string) {
  const letters = Array.from(text.replace(/\s+/g, ' ').trim());
  const start = letters.slice(0, MAX_PREVIEW_LENGTH).join('');
  return letters.length > MAX_PREVIEW_LENGTH ? `${start.replace(/ \S{0,30}$/, '')}…` : start;
}
