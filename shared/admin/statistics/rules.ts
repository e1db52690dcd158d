/** A student who has not finished a course, and has not watched it for this long, counts as dropped off. */
export const DROP_OFF_DAYS = 14;

export const CHARTED_DAYS = 30;
