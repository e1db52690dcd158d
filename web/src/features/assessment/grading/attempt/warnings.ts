import { DEADLINE_GRACE } from '#shared/assessment/grading/attempts';
import { counted } from '#shared/counted';
import { SECOND } from '#shared/time';

export const unsentWarning = (count: number) =>
  `${counted(count, 'answer')} ${count === 1 ? 'is' : 'are'} only on this device, and will not count unless you reconnect within ${DEADLINE_GRACE / SECOND} seconds of the end.`;

export const lateNotice = (count: number) =>
  `${counted(count, 'answer')} reached us after the test had ended, and did not count.`;
