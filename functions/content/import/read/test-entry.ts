import * as z from 'zod';
import { MAX_TEST_MINUTES } from '#shared/assessment/grading/attempts';
import { MAX_MARKS } from '#shared/assessment/questions/question';
import {
  MAX_CHALLENGE_HOURS,
  MAX_EXTRA_TIME_STUDENTS,
  MAX_PAPER_QUESTIONS,
  MAX_SECTIONS,
  MAX_TIE_BREAKS,
} from '#shared/assessment/tests/limits';
import { defaultSettings } from '#shared/assessment/tests/presets';
import { PATTERNS, scheduledTime, type TestSettings, type TieBreak } from '#shared/assessment/tests/settings';
import { readContact, readDateTime, readMarks } from '#shared/assessment/tests/typed-values';
import { MINUTES_PER_QUESTION } from '#shared/content/authoring/limits';
import { TEST_ID } from '#shared/content/catalog/ids';
import { between, fields, list, name, paid, path, position, text, typed, yesOrNo } from './setting-fields';

const marksFrom = (least: number) =>
  typed((written) => {
    const marks = readMarks(written) ?? -1;
    return marks >= least && marks <= MAX_MARKS ? marks : undefined;
  }, `Write a number from ${least} to ${MAX_MARKS}, or a fraction such as 1/3`);

const dateTime = typed(
  (written) => scheduledTime.safeParse(readDateTime(written)).data,
  'Write the year first, and a time, such as 2027-01-10 09:30. That is in India unless it ends with an offset',
);

function readTieBreak(written: string): TieBreak | undefined {
  const [, by, subject] = /^(marks|errors)(?: in (\S.{0,199}))?$/i.exec(written.trim()) ?? [];
  return by ? { by: by.toLowerCase() === 'marks' ? 'marks' : 'errors', subject } : undefined;
}

const minutes = between(1, MAX_TEST_MINUTES);

const markingRule = fields({
  marks: marksFrom(0.01).optional(),
  penalty: marksFrom(0).optional(),
}).optional();

export const testEntry = fields({
  file: path,
  name: name.optional(),
  id: z.string().regex(TEST_ID, 'Write a test id such as cs01_3_t1').optional(),
  paid: paid.optional(),
  position,
  pattern: typed(
    (written) =>
      PATTERNS.find((each) => each.replace('-', '') === written.toLowerCase().replace(/[^a-z]|s$/g, '')),
    `Write one of ${PATTERNS.join(', ')}`,
  ).default('plain'),
  minutes: minutes.optional(),
  opens: dateTime.optional(),
  closes: dateTime.optional(),
  results: dateTime.optional(),
  marking: fields({ single: markingRule, multiple: markingRule, numeric: markingRule }).optional(),
  part_marks: marksFrom(0).optional(),
  own_marks: yesOrNo.optional(),
  sections: list(
    fields({ name, answer_any: between(1, MAX_PAPER_QUESTIONS).optional(), minutes: minutes.optional() }),
    MAX_SECTIONS,
  ).default([]),
  ties: z
    .preprocess(
      (value) => (typeof value === 'string' && value.toLowerCase() === 'none' ? [] : value),
      list(typed(readTieBreak, 'Write "marks in Physics", "errors" or "errors in Physics"'), MAX_TIE_BREAKS),
    )
    .optional(),
  calculator: yesOrNo.optional(),
  challenge_hours: between(0, MAX_CHALLENGE_HOURS).optional(),
  extra_time: list(
    fields({
      student: text(254).pipe(typed(readContact, 'Write an e-mail address or a mobile number')),
      minutes,
    }),
    MAX_EXTRA_TIME_STUDENTS,
  ).default([]),
});

export type TestEntry = z.infer<typeof testEntry>;

/** What the entry does not say comes from its pattern. */
export function settingsOf(entry: TestEntry, questionCount: number): TestSettings {
  const preset = defaultSettings(entry.pattern);
  const ruleOf = (kind: keyof TestSettings['marking']) => ({
    ...preset.marking[kind],
    ...entry.marking?.[kind],
  });
  const usualMinutes =
    entry.pattern === 'plain'
      ? Math.min(MAX_TEST_MINUTES, MINUTES_PER_QUESTION * questionCount)
      : preset.minutes;
  return {
    pattern: entry.pattern,
    minutes: entry.minutes ?? usualMinutes,
    marking: { single: ruleOf('single'), multiple: ruleOf('multiple'), numeric: ruleOf('numeric') },
    partMarks: entry.part_marks ?? preset.partMarks,
    ownMarks: entry.own_marks ?? preset.ownMarks,
    sections: entry.sections.map(({ answer_any: answerAny, ...section }) => ({ ...section, answerAny })),
    tieBreaks: entry.ties ?? preset.tieBreaks,
    calculator: entry.calculator ?? preset.calculator,
    opensAt: entry.opens,
    closesAt: entry.closes,
    resultsAt: entry.results,
    challengeHours: entry.challenge_hours ?? preset.challengeHours,
    extraTime: entry.extra_time.map(({ student, minutes: extra }) => ({ contact: student, minutes: extra })),
  };
}
