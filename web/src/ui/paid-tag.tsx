import { IconFlame, IconLock } from '@tabler/icons-react';
import type { Lockable } from '#shared/commerce/entitlements/access';
import { useHoldsCourse, useMayOpen } from '@/lib/access';
import { useOffersFuel } from '@/lib/products';
import { Tag } from './tag';

function Mark({ item }: { item: Lockable }) {
  const [isOpen, isHeld, offersFuel] = [useMayOpen(item), useHoldsCourse(item.id), useOffersFuel()];
  if (isHeld) return null;
  const Symbol = isOpen ? IconFlame : IconLock;
  return (
    <Tag tone="red">
      <Symbol size={13} aria-hidden /> {isOpen || (offersFuel && !item.outsideFuel) ? 'Fuel' : 'Paid'}
    </Tag>
  );
}

/** Marks paid content, with a lock for those who cannot open it. Whoever holds its course sees no mark. */
export const PaidTag = ({ item }: { item: Lockable }) => item.paid && <Mark item={item} />;
