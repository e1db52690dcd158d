export const MAX_LIBRARY_QUESTIONS = 100_000;
export const MAX_FILE_QUESTIONS = 10_000;
export const MAX_BANK_QUESTIONS = 2000;

/** How many near matches one import proposes, since each brings two texts. The rest are named in warnings. */
export const MAX_NEAR_MATCHES = 200;

/** The most questions that one request changes. The studio sends more in several. */
export const MAX_QUESTIONS_AT_ONCE = 300;

export const LIBRARY_PAGE_SIZE = 50;
