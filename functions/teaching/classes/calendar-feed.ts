import { randomUUID, timingSafeEqual } from 'node:crypto';
import { byKind } from '#shared/by-kind';
import { type CalendarEvent, calendarFile } from '#shared/calendar';
import { classesApi, type TimetableEvent } from '#shared/teaching/classes/api';
import { endOfClass, TIMETABLE_PATH } from '#shared/teaching/classes/rules';
import { msg, type Translator } from '#shared/text/messages';
import { findProfile } from '../../accounts/account';
import { findLetterhead } from '../../platform/brand';
import { findAccess } from '../../platform/caller';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { getParameter } from '../../platform/parameters';
import { setting } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { findTranslator } from '../../platform/translator';
import { findBatchesOf } from '../batches';
import { eventsOf, findCoursesOf } from './events';
import { findFeedToken, putFeedToken } from './feed-store';
import { listClasses } from './store';

const pathOf = (userId: string, token: string) => `/api/calendars/${userId}/${token}/timetable.ics`;

export const getCalendarPath = handle(classesApi.getCalendarPath, async ({ user, input }) => {
  const current = await findFeedToken(user.id);
  if (current && input.replaces !== pathOf(user.id, current)) return { path: pathOf(user.id, current) };
  const token = randomUUID();
  await transact([putFeedToken(user.id, token, current)]);
  return { path: pathOf(user.id, token) };
});

const MOMENTS = { opens: msg('Opens: {title}'), due: msg('Due: {title}') };

function toCalendar(event: TimetableEvent, siteUrl: string, { translate }: Translator): CalendarEvent[] {
  const { kind, batchId, id, title } = event;
  const moment = (label: keyof typeof MOMENTS, path: string, at?: number) =>
    at
      ? [
          {
            id: `${batchId}-${id}-${label}`,
            title: translate(MOMENTS[label], { title }),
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
        title: live.isCancelled ? translate(msg('Cancelled: {title}'), { title }) : title,
        url: siteUrl + TIMETABLE_PATH,
        start: live.startsAt,
        end: endOfClass(live),
        isCancelled: live.isCancelled,
      },
    ],
    chapter: ({ path, opensAt }) => moment('opens', path, opensAt),
    test: ({ path, opensAt, dueAt }) => [...moment('opens', path, opensAt), ...moment('due', path, dueAt)],
  });
}

export const getCalendar = handle(
  classesApi.getCalendar,
  async ({ input: { userId, token }, now, reply }) => {
    const [stored, access, profile] = await Promise.all([
      findFeedToken(userId),
      findAccess(userId),
      findProfile(userId),
    ]);
    if (!stored || !timingSafeEqual(Buffer.from(stored), Buffer.from(token)) || access?.suspended)
      throw new NotFound('That calendar');
    const batches = await findBatchesOf(access, now);
    const [brand, siteUrl, translator, courses, ...classes] = await Promise.all([
      findLetterhead(),
      getParameter('site-url'),
      findTranslator(profile?.language),
      findCoursesOf(batches),
      ...batches.map(({ id }) => listClasses(id)),
    ]);
    const events = eventsOf(batches, courses, classes.flat()).flatMap((event) =>
      toCalendar(event, siteUrl, translator),
    );
    reply.bytes = Buffer.from(
      calendarFile(brand?.name ?? setting('BRAND_NAME'), events, now, { isFeed: true }),
    );
    return {};
  },
);
