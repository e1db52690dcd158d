import type { HolderRow } from '#shared/accounts/people/students-api';
import { FOR_LIFE } from '#shared/commerce/entitlements/access';
import { lastDayOf } from '#shared/commerce/products/validity';
import { serverTime } from '@/lib/config';
import { Tag } from '@/ui/tag';

export const SOURCE_NAMES = { order: 'Bought', gift: 'Given', import: 'Imported', seat: 'Seat' };

export const lastDayCell = ({ until, productId }: HolderRow) =>
  productId && (until >= FOR_LIFE ? 'For life' : lastDayOf(until));

export function statusCell({ withdrawnBy, until, userId, invitation }: HolderRow) {
  if (withdrawnBy) return <Tag tone="red">{withdrawnBy === 'staff' ? 'Withdrawn' : 'Refunded'}</Tag>;
  if (until <= serverTime()) return <Tag tone="dark">Ended</Tag>;
  if (userId) return <Tag>Active</Tag>;
  return (
    <Tag tone="dark">{invitation ? { queued: 'Mail queued', sent: 'Invited' }[invitation] : 'Waiting'}</Tag>
  );
}

export const rowReference = ({ id, userId, contactKey = '' }: HolderRow) =>
  userId ? { id, userId } : { id, contactKey };
