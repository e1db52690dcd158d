import { Group } from '@mantine/core';
import { OVERDUE_AFTER } from '#shared/teaching/doubts/rules';
import type { ListedDoubt } from '#shared/teaching/doubts/staff-api';
import { WaitTag } from '@/ui/staff/wait-tag';
import { Tag } from '@/ui/tag';
import { StatusTag } from '../labels';

export function Standing({ doubt }: { doubt: ListedDoubt }) {
  const { status, since, claim, isFollowUp, isPublished } = doubt;
  const isWaiting = status === 'waiting';
  return (
    <Group gap={4}>
      {isWaiting ? <WaitTag since={since} overdueAfter={OVERDUE_AFTER} /> : <StatusTag {...doubt} />}
      {isWaiting && isFollowUp && <Tag tone="primary">Follow-up</Tag>}
      {claim && <Tag>{claim.isMine ? 'Yours' : 'Claimed'}</Tag>}
      {isPublished && <Tag>Published</Tag>}
    </Group>
  );
}
