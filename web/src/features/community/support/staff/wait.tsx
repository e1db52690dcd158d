import { useForceUpdate, useInterval } from '@mantine/hooks';
import type { ThreadView } from '#shared/community/support/api';
import { REPLY_PROMISE_HOURS } from '#shared/community/support/rules';
import { DAY, HOUR, MINUTE } from '#shared/time';
import { serverTime } from '@/lib/config';
import { Tag } from '@/ui/tag';

function formatRoughDuration(span: number) {
  if (span < HOUR) return `${Math.max(1, Math.floor(span / MINUTE))} min`;
  return span < 2 * DAY ? `${Math.floor(span / HOUR)} h` : `${Math.floor(span / DAY)} days`;
}

export function WaitingTime({ thread: { status, waitingSince } }: { thread: ThreadView }) {
  useInterval(useForceUpdate(), MINUTE, { autoInvoke: true });
  if (!waitingSince) return <Tag>{status === 'closed' ? 'Closed' : 'Replied'}</Tag>;
  const span = serverTime() - waitingSince;
  const overdue = span > REPLY_PROMISE_HOURS * HOUR;
  return (
    <Tag tone={overdue ? 'red' : 'dark'}>
      {overdue ? 'Overdue' : 'Waiting'} {formatRoughDuration(span)}
    </Tag>
  );
}
