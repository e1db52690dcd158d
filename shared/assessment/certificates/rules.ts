import type { Words } from '../../discovery/site/words';
import { phrase, t } from '../../text/messages';
import { DAY, MINUTE } from '../../time';
import { MAX_INTERRUPTIONS } from '../grading/attempts';
import { MARKING_RULES } from '../grading/marking';
import { PASS_GRADE, PASS_PERCENT } from './grades';

export const insufficientCoins = ({ coins }: Words) =>
  phrase('Insufficient {coins}. Please add more {coins} to obtain this certification', {
    coins: { id: coins, english: coins },
  });

/** Without coins a retake costs nothing, so this wait is what keeps a student from guessing until they pass. */
export const FREE_RETAKE_WAIT = DAY;

export const testInstructions = (usesCoins: boolean) => [
  t('You need a grade of {grade} ({percent}%) or higher to earn the certificate.', {
    grade: PASS_GRADE,
    percent: PASS_PERCENT,
  }),
  t('Stay in full screen throughout the test.'),
  t(
    'Do not switch tabs or minimise the window. Each time is recorded, and leaving {count} times submits the test.',
    { count: MAX_INTERRUPTIONS },
  ),
  t('The test cannot be paused. When the time is up, your saved answers are submitted.'),
  t('A refresh brings back the same questions, your answers and the same timer.'),
  MARKING_RULES.plain.map((rule) => t(rule)).join(' '),
  usesCoins ? t('You can retake the test later at a discount.') : t('You can retake the test after a day.'),
];

/** The browser's estimate of server time lags a little, which must not turn 30 days into 31. */
const CLOCK_LAG = MINUTE;

const discountDaysLeft = (expiresAt: number, now: number) =>
  expiresAt > now ? Math.max(1, Math.ceil((expiresAt - now - CLOCK_LAG) / DAY)) : 0;

export function discountLabel(expiresAt: number, now: number) {
  const days = discountDaysLeft(expiresAt, now);
  return days === 0
    ? t('Discount expired')
    : t('{count, plural, one {# day} other {# days}} left at discount', { count: days });
}
