/** How many cards one call serves, and so how many a student can revise without a connection. */
export const CARDS_AT_A_TIME = 50;

/** A card is mastered once its next review is this many days off. */
export const MASTERED_AFTER_DAYS = 7;

/** A review that was made offline counts for its own day, up to this many days back. */
export const MAX_BACKDATING_DAYS = 7;

export const MAX_NOTE_LENGTH = 2000;
export const MAX_NOTE_QUERY_LENGTH = 100;
export const MAX_NOTES_PER_LECTURE = 200;
