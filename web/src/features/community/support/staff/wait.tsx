import type { ThreadView } from '#shared/community/support/api';
import { REPLY_PROMISE_HOURS } from '#shared/community/support/rules';
import { HOUR } from '#shared/time';
import { WaitTag } from '@/ui/staff/wait-tag';
import { Tag } from '@/ui/tag';

export function WaitingTime({ thread: { status, waitingSince } }: { thread: ThreadView }) {
  if (!waitingSince) return <Tag>{status === 'closed' ? 'Closed' : 'Replied'}</Tag>;
  return <WaitTag since={waitingSince} overdueAfter={REPLY_PROMISE_HOURS * HOUR} />;
}
