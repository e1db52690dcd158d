import { t } from '../../text/messages';
import { SECOND } from '../../time';
import { type Marking, MARKING_RULES } from './marking';

export const ATTEMPT_KINDS = ['quiz', 'certification', 'test'] as const;

/** For a quiz or a certification. */
export const MAX_TEST_QUESTIONS = 100;
export const MAX_TEST_MINUTES = 360;
export const MAX_OPTIONS = 10;
export const LEADERBOARD_SIZE = 10;

/** Answers that reach the server this long after the deadline still count, to allow for slow connections. */
export const DEADLINE_GRACE = 30 * SECOND;

/** A change to an answer is dated at most this far ahead of the server, or it would block every later change. */
export const MAX_CLOCK_LEAD = 5 * SECOND;

/** Leaving a certification's test this many times submits it. */
export const MAX_INTERRUPTIONS = 3;

export const quizInstructions = (marking: Marking) => [
  ...MARKING_RULES[marking].map((rule) => t(rule)),
  t('Where several options are correct, choose all of them and no others. There are no part marks.'),
  t('A calculator is provided.'),
  t('Your answers are saved as you go, and submitted when the time is up.'),
  t(
    'Only your first attempt at each level counts for the leaderboard, and only if you have not seen its answers.',
  ),
];
