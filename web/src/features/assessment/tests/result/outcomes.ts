import type { AttemptResult, ReviewedQuestion } from '#shared/assessment/grading/api';
import type { Analysis } from '#shared/assessment/tests/fields';
import { msg } from '#shared/text/messages';
import { OUTCOME_NAMES } from '@/features/assessment/questions/outcome-names';

export type TestResult = AttemptResult & {
  analysis: Analysis;
  test: NonNullable<AttemptResult['test']>;
  review: ReviewedQuestion[];
};

export const VERDICTS = {
  right: { name: OUTCOME_NAMES.right, sign: '✓', tone: 'teal' },
  partial: { name: msg('Part marks'), sign: '½', tone: 'teal' },
  wrong: { name: OUTCOME_NAMES.wrong, sign: '✕', tone: 'red' },
  left: { name: OUTCOME_NAMES.left, sign: '–', tone: 'dark' },
  uncounted: { name: msg('Not counted'), sign: '○', tone: 'dark' },
} as const;

export type Verdict = keyof typeof VERDICTS;

export const verdictOf = ({ outcome, isPartial, isUncounted }: ReviewedQuestion): Verdict =>
  isUncounted ? 'uncounted' : isPartial ? 'partial' : outcome;

/** The verdicts that occur among these questions, each with its own. */
export const byVerdict = (review: ReviewedQuestion[]) =>
  (Object.keys(VERDICTS) as Verdict[])
    .map((verdict) => ({
      verdict,
      ...VERDICTS[verdict],
      questions: review.filter((question) => verdictOf(question) === verdict),
    }))
    .filter(({ questions }) => questions.length > 0);

/** Cut to two decimals, not rounded, so that only a topper reads 100. */
export const formatPercentile = (percentile: number) => String(Number(percentile.toFixed(7).slice(0, -5)));
