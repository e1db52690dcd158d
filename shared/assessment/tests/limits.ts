import { MINUTE } from '../../time';

export const MAX_PAPER_QUESTIONS = 300;
export const MAX_SECTIONS = 20;
export const MAX_TIE_BREAKS = 10;
export const MAX_EXTRA_TIME_STUDENTS = 100;
export const MAX_CHALLENGE_HOURS = 720;
/** For one extension of a window. It cannot be undone, so a mistyped month or year must not pass. */
export const MAX_EXTENSION_DAYS = 7;
export const MAX_NOTICES = 10;
export const MAX_NOTICE_LENGTH = 300;
export const TOPPERS_SHOWN = 10;

/** How long before a test opens its reminders are sent. */
export const REMINDER_LEAD = 30 * MINUTE;
