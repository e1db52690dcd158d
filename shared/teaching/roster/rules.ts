import { COURSE_ID } from '../../content/catalog/ids';
import { MINUTE } from '../../time';

export const INACTIVE_DAYS = 7;

/** Access that ends within this many days counts as ending. */
export const ENDING_DAYS = 14;

/** Those who begin a course without holding it join its roster at random within this time, so that a crowd makes no hot key. */
export const ROSTER_JOIN_DELAY = 15 * MINUTE;

/** How many students can be chosen one by one. A filter takes any number. */
export const MAX_SELECTED = 500;

export const ROSTER_FILTERS = ['inactive', 'missedTest', 'ending', 'absent'] as const;

export type RosterFilter = (typeof ROSTER_FILTERS)[number];

export const FILTER_NAMES: Record<RosterFilter, string> = {
  inactive: `No visit in ${INACTIVE_DAYS} days`,
  missedTest: 'Missed the last test',
  ending: `Access ends within ${ENDING_DAYS} days`,
  absent: 'Absent from a class',
};

/** A roster belongs to a group, which is a course or a batch. */
export const isCourseGroup = (groupId: string) => COURSE_ID.test(groupId);
