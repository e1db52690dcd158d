import * as z from 'zod';
import { emptyObject, time, userId } from '../../api/fields';
import { operations } from '../../api/operation';
import { batchId } from '../batches/fields';
import { classId } from './fields';

const event = z.object({ id: z.string(), batchId: z.string(), title: z.string() });

const liveClass = event.extend({
  kind: z.literal('class'),
  startsAt: time,
  minutes: z.int(),
  isCancelled: z.boolean().optional(),
  hasJoined: z.boolean().optional(),
  recordingPath: z.string().optional(),
});

const chapter = event.extend({
  kind: z.literal('chapter'),
  opensAt: time,
  path: z.string(),
  courseName: z.string(),
});

const test = event.extend({
  kind: z.literal('test'),
  path: z.string(),
  opensAt: time.optional(),
  dueAt: time.optional().describe('When it falls due for the batch or, if that is sooner, closes'),
  closesAt: time.optional(),
  hasSat: z.boolean().optional(),
});

const batch = z.object({
  id: z.string(),
  name: z.string(),
  startsAt: time,
  endsAt: time,
  hasLapsed: z.boolean().describe('What they joined with has run out, so it has no events'),
  teachers: z.array(z.string()),
  courses: z.array(z.object({ name: z.string(), path: z.string() })),
});

const timetableEvent = z.discriminatedUnion('kind', [liveClass, chapter, test]);

export type ClassEvent = z.infer<typeof liveClass>;
export type TimetableEvent = z.infer<typeof timetableEvent>;
export type StudentBatch = z.infer<typeof batch>;

const reading = { method: 'GET', access: 'student', input: emptyObject } as const;

export const classesApi = operations({
  getToday: {
    ...reading,
    summary:
      "From the student's batches: the next classes, what has opened this week, and the tests that are due",
    path: '/api/batches/today',
    output: z.object({ events: z.array(timetableEvent) }),
  },
  getTimetable: {
    ...reading,
    summary: "The student's batches, with every class, opening and test, in order. It has no class's link.",
    path: '/api/batches/timetable',
    output: z.object({ batches: z.array(batch), events: z.array(timetableEvent) }),
  },
  getOpenings: {
    ...reading,
    summary: "By id, when each item opens that is still closed to the student's batch",
    path: '/api/batches/openings',
    output: z.object({ openings: z.record(z.string(), time) }),
  },
  joinClass: {
    summary:
      "Gives a member the class's link, from 15 minutes before it starts, and records their attendance",
    method: 'POST',
    path: '/api/batches/{id}/classes/{classId}/join',
    access: 'student',
    input: z.object({ id: batchId, classId }),
    output: z.object({ link: z.string() }),
  },
  getCalendarPath: {
    summary: "The private address of the student's timetable, for a calendar to subscribe to",
    method: 'POST',
    path: '/api/batches/calendar',
    access: 'student',
    input: z.object({
      replaces: z.string().max(200).optional().describe('An address that must stop working'),
    }),
    output: z.object({ path: z.string() }),
  },
  getCalendar: {
    summary: "A student's timetable as iCalendar. It leads to the academy, and has no class's link.",
    method: 'GET',
    path: '/api/calendars/{userId}/{token}/timetable.ics',
    access: 'public',
    input: z.object({ userId, token: z.uuid() }),
    output: emptyObject,
    sends: 'text/calendar; charset=utf-8',
  },
});
