export const MAX_NAME_LENGTH = 200;
export const MAX_DESCRIPTION_LENGTH = 2000;
export const MAX_STREAMS = 50;
export const MAX_CHAPTERS = 200;
export const MAX_CHAPTER_TESTS = 100;
export const MAX_INSTRUCTORS = 10;
export const MAX_COINS = 100_000;
export const MAX_RETAKE_DAYS = 365;
export const MINUTES_PER_QUESTION = 2;

/** So that a few cheap retakes do not show anyone the whole bank. */
export const BANK_TO_TEST_RATIO = 3;

export const PAID_YOUTUBE =
  'A YouTube video cannot be kept behind a paywall: anyone who learns its id can watch it. Use a video file for a paid lecture.';

export const MAX_ABOUT_LENGTH = 10_000;
export const MAX_OUTCOMES = 12;
export const MAX_OUTCOME_LENGTH = 200;

export const MAX_CHAPTER_MARKS = 50;
export const MAX_MARK_TITLE_LENGTH = 60;
