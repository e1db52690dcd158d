import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { pluralize } from '#shared/pluralize';
import type { RosterStudent } from '#shared/teaching/roster/api';
import { istDayNumber } from '#shared/time';
import { serverTime } from '@/lib/config';
import { formatDate } from '@/lib/format';

export const marksOf = ({ marks, maxMarks }: { marks: number; maxMarks: number }) =>
  `${marks} of ${maxMarks}`;

export function lastVisitOf({ visitedAt }: RosterStudent) {
  if (!visitedAt) return 'Never';
  const days = istDayNumber(serverTime()) - istDayNumber(visitedAt);
  return ['Today', 'Yesterday'][Math.max(0, days)] ?? `${pluralize(days, 'day')} ago`;
}

export const attendanceOf = ({ attendance }: RosterStudent) =>
  attendance?.held ? `${attendance.present} of ${attendance.held}` : undefined;

export function lastTestOf({ lastTest }: RosterStudent) {
  if (lastTest?.score) return marksOf(lastTest.score);
  return lastTest && (lastTest.hasSat ? 'Awaited' : 'Missed');
}

export const averageOf = ({ averagePercent }: RosterStudent) =>
  averagePercent === undefined ? undefined : `${averagePercent}%`;

export function accessOf({ endsAt }: RosterStudent) {
  if (!endsAt) return 'Free parts only';
  if (endsAt >= FOR_LIFE) return 'For life';
  return `${endsAt <= serverTime() ? 'Ended' : 'To'} ${formatDate(endsAt - 1)}`;
}
