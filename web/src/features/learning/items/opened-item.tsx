import type { ReactNode } from 'react';
import type { OutlineItem } from '#shared/content/catalog/api';
import type { OpenedItem } from '#shared/learning/items/api';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { isLockedError, useMayOpen } from '@/lib/access';
import { useMe } from '@/lib/me';
import { LoadError } from '@/ui/load-error';
import { Loaded } from '@/ui/loaded';
import { useOpenedItem, useMediaCookieRenewal } from './opening';
import { Paywall } from './paywall';

interface Props {
  item: OutlineItem;
  skeleton: ReactNode;
  /** `renew` gets a new media cookie, for when a file has been refused. */
  children: (opened: OpenedItem, renew: () => Promise<unknown>) => ReactNode;
}

/** Opens an item for as long as it is on screen, or shows why it stays closed. */
export function OpenedItemGate({ item, skeleton, children }: Props) {
  const me = useMe();
  const isPreview = usePreviewing(item.id);
  const mayOpen = useMayOpen(item) || isPreview;
  const opened = useOpenedItem(item.id, mayOpen);
  const renewal = useMediaCookieRenewal(item.id, mayOpen ? opened.data : undefined);

  if (!mayOpen && me.isLoading) return skeleton;
  if (!mayOpen && me.isLoadingError)
    return <LoadError what="your account" error={me.error} onRetry={me.refetch} />;
  if (!mayOpen || isLockedError(opened.error ?? renewal.error)) return <Paywall item={item} />;
  return (
    <Loaded query={opened} what={item.name} skeleton={skeleton}>
      {(data) => children(data, renewal.refetch)}
    </Loaded>
  );
}
