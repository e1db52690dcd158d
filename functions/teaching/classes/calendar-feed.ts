import { randomUUID, timingSafeEqual } from 'node:crypto';
import { byKind } from '#shared/by-kind';
import { type CalendarEvent, calendarFile } from '#shared/calendar';
import { classesApi, type TimetableEvent } from '#shared/teaching/classes/api';
import { endOfClass, TIMETABLE_PATH } from '#shared/teaching/classes/rules';
import { findLetterhead } from '../../platform/brand';
import { findAccess } from '../../platform/caller';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { getParameter } from '../../platform/parameters';
import { setting } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { findBatchesOf } from '../batches';
import { eventsOf, findCoursesOf } from './events';
import { findFeedToken, listClasses, putFeedToken } from './store';

const pathOf = (userId: string, token: string) => `/api/calendars/${userId}/${token}/timetable.ics`;

export const getCalendarPath = handle(classesApi.getCalendarPath, async ({ user, input }) => {
  const current = await findFeedToken(user.id);
  if (current && input.replaces !== pathOf(user.id, current)) return { path: pathOf(user.id, current) };
  const token = randomUUID();
  await transact([putFeedToken(user.id, token, current)]);
  return { path: pathOf(user.id, token) };
});

function toCalendar(event: TimetableEvent, siteUrl: string): CalendarEvent[] {
  const { kind, batchId, id, title } = event;
  const moment = (label: string, path: string, at?: number) =>
    at
      ? [
          {
            id: `${batchId}-${id}-${label}`,
            title: `${label}: ${title}`,
            url: siteUrl + path,
            start: at,
            end: at,
          },
        ]
      : [];
  return byKind(event, {
    class: (live) => [
      {
        id: `${batchId}-${kind}-${id}`,
        // Some calendars ignore the status.
        title: live.isCancelled ? `Cancelled: ${title}` : title,
        url: siteUrl + TIMETABLE_PATH,
        start: live.startsAt,
        end: endOfClass(live),
        isCancelled: live.isCancelled,
      },
    ],
    chapter: ({ path, opensAt }) => moment('Opens', path, opensAt),
    test: ({ path, opensAt, dueAt }) => [...moment('Opens', path, opensAt), ...moment('Due', path, dueAt)],
  });
}

export const getCalendar = handle(
  classesApi.getCalendar,
  async ({ input: { userId, token }, now, reply }) => {
    const [stored, access] = await Promise.all([findFeedToken(userId), findAccess(userId)]);
    if (!stored || !timingSafeEqual(Buffer.from(stored), Buffer.from(token)) || access?.suspended)
      throw new NotFound('That calendar');
    const batches = await findBatchesOf(access, now);
    const [brand, siteUrl, courses, ...classes] = await Promise.all([
      findLetterhead(),
      getParameter('site-url'),
      findCoursesOf(batches),
      ...batches.map(({ id }) => listClasses(id)),
    ]);
    const events = eventsOf(batches, courses, classes.flat()).flatMap((event) => toCalendar(event, siteUrl));
    reply.bytes = Buffer.from(
      calendarFile(brand?.name ?? setting('BRAND_NAME'), events, now, { isFeed: true }),
    );
    return {};
  },
);
