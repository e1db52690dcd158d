import { DAY, istDayNumber, MINUTE } from '../../time';
import type { TimetableEvent } from './api';

export const MAX_CLASSES = 1000;

/** A series is saved in one transaction, which holds 100 items. */
export const MAX_SERIES_CLASSES = 90;

export const MAX_CLASS_MINUTES = 600;

/** Members are reminded, and can get the link, from this long before the start. */
export const JOIN_LEAD = 15 * MINUTE;

/** Classes run over, so the link is given for this long after the end. */
const JOIN_GRACE = 30 * MINUTE;

export const TIMETABLE_PATH = '/timetable';

export const RECORDINGS_CHAPTER = 'Class recordings';

interface Timed {
  startsAt: number;
  minutes: number;
}

export const endOfClass = ({ startsAt, minutes }: Timed) => startsAt + minutes * MINUTE;

export const joinableUntil = (live: Timed) => endOfClass(live) + JOIN_GRACE;

export const isJoinable = (live: Timed, now: number) =>
  now >= live.startsAt - JOIN_LEAD && now < joinableUntil(live);

/** In India, from 0 for Sunday. Day 0 of the epoch was a Thursday. */
export const weekdayOf = (time: number) => (istDayNumber(time) + 4) % 7;

/** The starts on these weekdays from `first` until `until`, at its time of day. It stops at one more than a series may have. */
export function weeklyStarts(first: number, weekdays: number[], until: number) {
  const starts = [];
  for (let start = first; start < until && starts.length <= MAX_SERIES_CLASSES; start += DAY)
    if (weekdays.includes(weekdayOf(start))) starts.push(start);
  return starts;
}

/** Where an event stands in a timetable. */
export function timeOf(event: TimetableEvent) {
  if (event.kind === 'test') return event.opensAt ?? event.dueAt ?? 0;
  return event.kind === 'class' ? event.startsAt : event.opensAt;
}
