import * as z from 'zod';
import { time } from '../../api/fields';
import { TEST_ID } from '../../content/catalog/ids';

export const testId = z
  .string()
  .regex(TEST_ID, 'Not a test id')
  .meta({ examples: ['cs01_3_t1'] });

const section = z.lazy(() =>
  z.object({
    name: z.string(),
    questionCount: z.int(),
    answerAny: z.int().optional().describe('Only the first so many answers count'),
    minutes: z.int().optional().describe('Timed sections are sat in order, and none can be returned to'),
    maxMarks: z.number(),
  }),
);

export const paperOutline = z.lazy(() =>
  z.object({
    questionCount: z.int(),
    maxMarks: z.number(),
    minutes: z.int(),
    sections: z.array(section),
  }),
);

export const notice = z.lazy(() => z.object({ id: z.string(), text: z.string(), at: time }));

/** What an attempt says of its test. */
export const testOfAttempt = z.lazy(() =>
  z.object({
    id: z.string(),
    path: z.string(),
    mode: z
      .enum(['counted', 'practice', 'preview'])
      .describe("A student's first sitting while the test is open is the one that counts"),
  }),
);

export const standing = {
  rank: z.int(),
  candidates: z.int(),
  percentile: z.number().describe('The share of candidates with at most these marks, to seven decimals'),
};

const compared = {
  averageMarks: z.number().optional().describe('Absent until some candidates have been ranked'),
  topTenthMarks: z.number().optional().describe('The average of the best tenth'),
};

const group = z.lazy(() =>
  z.object({
    name: z.string(),
    subject: z.string().optional().describe('For a topic'),
    marks: z.number(),
    maxMarks: z.number(),
    right: z.int(),
    wrong: z.int(),
    left: z.int(),
    partial: z.int(),
    seconds: z.int(),
    ...compared,
  }),
);

export const distribution = z.lazy(() =>
  z
    .array(z.object({ from: z.number(), to: z.number(), count: z.int() }))
    .describe(
      'Candidates by marks, in bands of one width. Each includes `from`, and only the last includes `to`.',
    ),
);

export const analysis = z.lazy(() =>
  z.object({
    partial: z.int().describe('Answers that earned part marks. They are not among `wrong`.'),
    lostMarks: z.number().describe('To negative marking'),
    gateScore: z.int().optional().describe("Out of 1,000, by GATE's formula"),
    topMarks: z.number().optional(),
    ...compared,
    distribution,
    sections: z.array(group),
    topics: z.array(group).describe('Empty if no question has a topic'),
    weakest: z.array(group).describe('The three topics, or else sections, in which most marks were missed'),
    challengeUntil: time.optional().describe('Present while its keys can be challenged'),
    isVoided: z.boolean(),
  }),
);

export type Analysis = z.infer<typeof analysis>;
export type AnalysisGroup = z.infer<typeof group>;
export type Notice = z.infer<typeof notice>;
