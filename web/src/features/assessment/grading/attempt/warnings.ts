import { DEADLINE_GRACE } from '#shared/assessment/grading/attempts';
import { pluralize } from '#shared/pluralize';
import { SECOND } from '#shared/time';

export const pendingAnswersWarning = (count: number) =>
  `${pluralize(count, 'answer')} ${count === 1 ? 'is' : 'are'} only on this device, and will not count unless you reconnect within ${DEADLINE_GRACE / SECOND} seconds of the end.`;

export const lateNotice = (count: number) =>
  `${pluralize(count, 'answer')} reached us after the test had ended, and did not count.`;
