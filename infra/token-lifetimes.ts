import { DAY, HOUR } from '#shared/time';

export const ACCESS_TOKEN_LIFETIME = HOUR;

/** Long, since the session record can revoke a login at any time, and one login should last a semester. */
export const REFRESH_TOKEN_LIFETIME = 180 * DAY;
