import * as z from 'zod';
import { time } from '../../api/fields';
import { MAX_TEST_MINUTES } from '../grading/attempts';
import { MAX_LABEL_LENGTH, MAX_MARKS } from '../questions/question';
import {
  MAX_CHALLENGE_HOURS,
  MAX_EXTRA_TIME_STUDENTS,
  MAX_PAPER_QUESTIONS,
  MAX_SECTIONS,
  MAX_TIE_BREAKS,
} from './limits';

export const PATTERNS = ['plain', 'gate', 'jee-main', 'jee-advanced', 'neet'] as const;

/** The year 2100. */
const LATEST_TIME = 4_102_444_800_000;

export const scheduledTime = time.min(0).max(LATEST_TIME);

const minutes = z.int().min(1).max(MAX_TEST_MINUTES);

const markingRule = z.lazy(() =>
  z.object({
    marks: z.number().min(0.01).max(MAX_MARKS),
    penalty: z
      .number()
      .min(0)
      .max(MAX_MARKS)
      .describe('What a wrong answer loses. A question with marks of its own loses in proportion.'),
  }),
);

const sectionRule = z.lazy(() =>
  z.object({
    name: z.string().trim().max(MAX_LABEL_LENGTH).describe("As in its questions' `section`"),
    answerAny: z
      .int()
      .min(1)
      .max(MAX_PAPER_QUESTIONS)
      .optional()
      .describe('Only so many of its questions count'),
    minutes: minutes
      .optional()
      .describe('Its own time. Then every section has one, and they are sat in order.'),
  }),
);

export const tieBreak = z.lazy(() =>
  z.object({
    by: z.enum(['marks', 'errors']).describe('Higher marks, or fewer wrong answers for each right one'),
    subject: z
      .string()
      .trim()
      .max(MAX_LABEL_LENGTH)
      .optional()
      .describe(
        'Words, with commas between, one of which is in the section or subject of the questions that count',
      ),
  }),
);

export const testSettings = z.lazy(() =>
  z.object({
    pattern: z.enum(PATTERNS).describe('The preset that the other settings began as'),
    minutes: minutes.describe('Unless the sections are timed'),
    marking: z.object({
      single: markingRule,
      multiple: markingRule,
      numeric: markingRule.describe('Also for short answers, matching and ordering'),
    }),
    partMarks: z
      .number()
      .min(0)
      .max(MAX_MARKS)
      .describe('For each right option, where only some of several are chosen and no wrong one'),
    ownMarks: z.boolean().describe("A question's own marks and negative marks override `marking`"),
    sections: z.array(sectionRule).max(MAX_SECTIONS).describe('Only those that have a rule'),
    tieBreaks: z.array(tieBreak).max(MAX_TIE_BREAKS).describe('Those who are still level share a rank'),
    calculator: z.boolean(),
    opensAt: scheduledTime.optional(),
    closesAt: scheduledTime
      .optional()
      .describe('Without it the test stays open, and each result is shown at once'),
    resultsAt: scheduledTime.optional().describe('By default, when the last candidate has finished'),
    challengeHours: z
      .int()
      .min(0)
      .max(MAX_CHALLENGE_HOURS)
      .describe('From the results. 0 allows no challenges.'),
    extraTime: z
      .array(
        z.object({
          contact: z
            .string()
            .max(254)
            .describe('An e-mail address in lower case, or a phone number in E.164'),
          minutes,
        }),
      )
      .max(MAX_EXTRA_TIME_STUDENTS),
  }),
);

export type TestSettings = z.infer<typeof testSettings>;
export type Pattern = TestSettings['pattern'];
export type TieBreak = z.infer<typeof tieBreak>;

/** The settings that decide a candidate's marks. */
export type MarkingRules = Pick<TestSettings, 'marking' | 'partMarks' | 'ownMarks' | 'sections'>;
