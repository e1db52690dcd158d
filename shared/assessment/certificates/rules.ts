import { pluralize } from '../../pluralize';
import { DAY, MINUTE } from '../../time';
import { MAX_INTERRUPTIONS } from '../grading/attempts';
import { MARKING_RULES } from '../grading/marking';
import { PASS_GRADE, PASS_PERCENT } from './grades';

export const INSUFFICIENT_COINS = 'Insufficient coins. Please add more coins to obtain this certification';

export const TEST_INSTRUCTIONS = [
  `You need a grade of ${PASS_GRADE} (${PASS_PERCENT}%) or higher to earn the certificate.`,
  'Stay in full screen throughout the test.',
  `Do not switch tabs or minimise the window. Each time is recorded, and leaving ${MAX_INTERRUPTIONS} times submits the test.`,
  'The test cannot be paused. When the time is up, your saved answers are submitted.',
  'A refresh brings back the same questions, your answers and the same timer.',
  MARKING_RULES.plain.join(' '),
  'You can retake the test later at a discount.',
];

/** The browser's estimate of server time lags a little, which must not turn 30 days into 31. */
const CLOCK_LAG = MINUTE;

const discountDaysLeft = (expiresAt: number, now: number) =>
  expiresAt > now ? Math.max(1, Math.ceil((expiresAt - now - CLOCK_LAG) / DAY)) : 0;

export function discountLabel(expiresAt: number, now: number) {
  const days = discountDaysLeft(expiresAt, now);
  return days === 0 ? 'Discount expired' : `${pluralize(days, 'day')} left at discount`;
}
