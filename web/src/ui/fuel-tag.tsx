import { IconFlame, IconLock } from '@tabler/icons-react';
import { useMe } from '@/lib/me';
import { Tag } from './tag';

/** Marks paid content, with a lock for those who cannot open it. */
export function FuelTag() {
  const Symbol = useMe().data?.fuel ? IconFlame : IconLock;
  return (
    <Tag tone="red">
      <Symbol size={13} aria-hidden /> Fuel
    </Tag>
  );
}
