import * as z from 'zod';
import { cursor, emptyObject, pageOf, planId, requiredText, time, userId } from '../../api/fields';
import { operations } from '../../api/operation';
import { batchId } from '../batches/fields';
import { MAX_ADDED_AT_ONCE } from '../batches/rules';
import { groupId, rosterQuery } from './fields';
import { MAX_SELECTED } from './rules';

const named = z.object({ id: z.string(), name: z.string() });

const score = z.object({ marks: z.number(), maxMarks: z.number() });

const student = named.extend({
  email: z.string().optional(),
  phone: z.string().optional(),
  joinedAt: time,
  percent: z.number().describe("Of the items in the group's courses"),
  visitedAt: time.optional().describe('Their first visit on the last day that they studied'),
  attendance: z
    .object({ present: z.int(), held: z.int() })
    .optional()
    .describe("Of a batch's classes since they joined"),
  lastTest: z.object({ hasSat: z.boolean(), score: score.optional() }).optional(),
  averagePercent: z.number().optional().describe('Over their tests that have results'),
  endsAt: time.optional().describe('When their access ends. Absent if they have nothing that is paid.'),
});

const record = student.extend({
  courses: z.array(
    named.extend({
      percent: z.number(),
      chapters: z.array(named.extend({ done: z.int(), total: z.int() })),
    }),
  ),
  tests: z.array(named.extend({ satAt: time.optional(), hasEnded: z.boolean(), score: score.optional() })),
  quizzes: z.array(named.extend({ level: z.int(), score })).describe('First attempts'),
  classes: z.array(named.extend({ startsAt: time, isPresent: z.boolean() })),
});

export type RosterStudent = z.infer<typeof student>;
export type StudentRecord = z.infer<typeof record>;

export const rosterApi = operations({
  listRoster: {
    summary: 'The students of a batch or a course, by name or, with a filter, the furthest behind first',
    method: 'GET',
    path: '/api/staff/rosters/{groupId}',
    access: 'teacher',
    input: rosterQuery.extend({ cursor }),
    output: pageOf(student).extend({
      total: z.int().describe('Without the filter'),
      lastTest: named.optional().describe('The test that closed or fell due last'),
      class: named.extend({ startsAt: time }).optional().describe('The one that `absent` means'),
    }),
  },
  downloadRoster: {
    summary: 'The same students as CSV. Join the pages in order.',
    method: 'POST',
    path: '/api/staff/rosters/{groupId}/csv',
    access: 'teacher',
    input: rosterQuery.extend({
      cursor,
      userIds: z.array(userId).max(MAX_SELECTED).optional().describe('Only these'),
    }),
    output: z.object({ csv: z.string(), cursor: z.string().optional() }),
  },
  getRecord: {
    summary: "One student's progress, marks and attendance in a batch or a course",
    method: 'GET',
    path: '/api/staff/rosters/{groupId}/students/{userId}',
    access: 'teacher',
    input: z.object({ groupId, userId }),
    output: record,
  },
  addMembers: {
    summary: 'Adds students to a batch. One who has no account joins on signing up with that contact.',
    method: 'POST',
    path: '/api/staff/batches/{id}/members',
    access: 'admin',
    input: z.object({
      id: batchId,
      contacts: z
        .array(requiredText(254).meta({ examples: ['student@example.com'] }))
        .min(1, 'Give an e-mail address or a number')
        .max(MAX_ADDED_AT_ONCE, `Add ${MAX_ADDED_AT_ONCE} at a time, or import a sheet`),
      productId: planId.optional().describe('Also gives them this, until the batch ends'),
    }),
    output: z.object({ joined: z.int(), waiting: z.int().describe('Those who have no account yet') }),
  },
  removeMember: {
    summary: 'Takes a student out of a batch. They keep their courses.',
    method: 'DELETE',
    path: '/api/staff/batches/{id}/members/{userId}',
    access: 'admin',
    input: z.object({ id: batchId, userId }),
    output: emptyObject,
  },
});
