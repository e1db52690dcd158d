import { DAY } from '../../time';

export const MAX_AUDIENCE = 50_000;
export const MAX_TITLE_LENGTH = 100;
export const MAX_TEXT_LENGTH = 5000;

/** For each member of staff. */
export const MAX_ANNOUNCEMENTS_A_DAY = 50;

export const MAX_DAYS_AHEAD = 365;

/** How long a push or a mail of an announcement may wait to go. */
export const ANNOUNCEMENT_LIFETIME = 7 * DAY;

export const ANNOUNCEMENTS_PATH = '/announcements';

export const announcementPath = (id: string) => `${ANNOUNCEMENTS_PATH}/${id}`;
