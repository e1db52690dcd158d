import { DEADLINE_GRACE } from '#shared/assessment/grading/attempts';
import { t } from '#shared/text/messages';
import { SECOND } from '#shared/time';

export const pendingAnswersWarning = (count: number) =>
  t(
    '{count, plural, one {# answer is} other {# answers are}} only on this device, and will not count unless you reconnect within {seconds} seconds of the end.',
    { count, seconds: DEADLINE_GRACE / SECOND },
  );

export const lateNotice = (count: number) =>
  t(
    '{count, plural, one {# answer} other {# answers}} reached us after the test had ended, and did not count.',
    { count },
  );
