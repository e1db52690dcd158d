import { IconFlame, IconLock } from '@tabler/icons-react';
import type { Lockable } from '#shared/commerce/entitlements/access';
import { t } from '#shared/text/messages';
import { useHoldsCourse, useMayOpen } from '@/lib/access';
import { site } from '@/lib/site';
import { Tag } from './tag';

function Mark({ item }: { item: Lockable }) {
  const isOpen = useMayOpen(item);
  const isHeld = useHoldsCourse(item.id);
  if (isHeld) return null;
  const Symbol = isOpen ? IconFlame : IconLock;
  return (
    <Tag tone="primary">
      <Symbol size={13} aria-hidden />{' '}
      {isOpen || (site.features.fuel && !item.outsideFuel) ? site.brand.words.fuel : t('Paid')}
    </Tag>
  );
}

/** Marks paid content, with a lock for those who cannot open it. Whoever holds its course sees no mark. */
export const PaidTag = ({ item }: { item: Lockable }) => item.paid && <Mark item={item} />;
