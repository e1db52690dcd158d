import { useForceUpdate, useInterval } from '@mantine/hooks';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { serverTime } from '@/lib/config';
import { Tag } from '../tag';

export function formatRoughDuration(span: number) {
  if (span < HOUR) return `${Math.max(1, Math.floor(span / MINUTE))} min`;
  return span < 2 * DAY ? `${Math.floor(span / HOUR)} h` : `${Math.floor(span / DAY)} days`;
}

/** How long a student has waited for staff. */
export function WaitTag({ since, overdueAfter }: { since: number; overdueAfter: number }) {
  useInterval(useForceUpdate(), MINUTE, { autoInvoke: true });
  const span = serverTime() - since;
  const overdue = span > overdueAfter;
  return (
    <Tag tone={overdue ? 'red' : 'dark'}>
      {overdue ? 'Overdue' : 'Waiting'} {formatRoughDuration(span)}
    </Tag>
  );
}
