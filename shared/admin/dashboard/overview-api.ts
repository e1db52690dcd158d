import * as z from 'zod';
import { courseId, emptyObject, time } from '../../api/fields';
import { operations } from '../../api/operation';
import { CLOUDFRONT_PLANS } from '../../cloudfront-plans';

const videoUsage = z.object({
  plan: z.enum(CLOUDFRONT_PLANS).describe('How the configuration says that CloudFront is paid for'),
  minutes: z.int(),
  sentGb: z.number(),
  storedGb: z.number(),
  requests: z.int().describe('Of the whole site'),
});

const learnerStatistics = z.object({
  countedAt: time,
  active: z
    .object({ day: z.int(), week: z.int(), month: z.int() })
    .describe('Students who opened a lecture in the last 1, 7 and 30 days'),
  days: z.array(z.object({ day: z.string(), signUps: z.int(), active: z.int().optional() })),
  courses: z.array(z.object({ id: z.string(), begun: z.int(), finished: z.int() })),
  video: videoUsage
    .optional()
    .describe('An estimate for the last 30 days. Absent if the academy hosts no video.'),
});

const checklist = z.object({
  brand: z.boolean(),
  mail: z.boolean(),
  seller: z.boolean(),
  legalPages: z.boolean(),
  plans: z.boolean(),
  paymentKeys: z.boolean(),
  liveKeys: z.boolean(),
  webhook: z.boolean(),
  course: z.boolean(),
});

export type LearnerStatistics = z.infer<typeof learnerStatistics>;
export type VideoUsage = z.infer<typeof videoUsage>;
export type SetupChecklist = z.infer<typeof checklist>;

export const overviewApi = operations({
  getChecklist: {
    summary: 'Which steps to a launch are done',
    method: 'GET',
    path: '/api/staff/overview/checklist',
    access: 'admin',
    input: emptyObject,
    output: checklist,
  },
  getFigures: {
    summary: 'The latest daily count of students, and the commonest searches that found nothing',
    method: 'GET',
    path: '/api/staff/overview/figures',
    access: 'admin',
    input: emptyObject,
    output: z.object({
      survey: learnerStatistics.optional(),
      misses: z.array(z.object({ query: z.string(), count: z.int() })),
    }),
  },
  getDepartures: {
    summary: "A course's lectures in order, each with how many students stopped at it",
    method: 'GET',
    path: '/api/staff/overview/departures/{courseId}',
    access: 'admin',
    input: z.object({ courseId }),
    output: z.object({ lectures: z.array(z.object({ id: z.string(), name: z.string(), left: z.int() })) }),
  },
  listSlowed: {
    summary:
      "The accounts that were refused videos' keys in the last 30 days for asking too fast, the latest first",
    method: 'GET',
    path: '/api/staff/overview/slowed',
    access: 'admin',
    input: emptyObject,
    output: z.object({
      accounts: z.array(
        z.object({ userId: z.string(), name: z.string(), slowedAt: time, refusals: z.int() }),
      ),
    }),
  },
  countNow: {
    summary: 'Has the students counted again, without waiting for the daily count',
    method: 'POST',
    path: '/api/staff/overview/count',
    access: 'admin',
    input: emptyObject,
    output: emptyObject,
  },
});
