import type { ReactNode } from 'react';
import type { OutlineItem } from '#shared/content/catalog/api';
import { protectedVideoOf } from '#shared/content/media/protection';
import type { OpenedItem } from '#shared/learning/items/api';
import { t } from '#shared/text/messages';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { isLockedError, useMayOpen } from '@/lib/access';
import { hasCode, messageOf } from '@/lib/api-error';
import { useMe } from '@/lib/me';
import { LoadError } from '@/ui/load-error';
import { Loaded } from '@/ui/loaded';
import { useOpenedItem, useMediaCookieRenewal } from './opening';
import { OpensLater, useOpensAt } from './opens-later';
import { Paywall } from './paywall';

interface Props {
  item: OutlineItem;
  skeleton: ReactNode;
  /** `renew` gets a new media cookie, for when a file has been refused. */
  children: (opened: OpenedItem, renew: () => Promise<unknown>) => ReactNode;
}

/** Once a playing video's protected copy is ready, the renewed cookie opens only that. Other new files can wait. */
function withCurrentFiles(opened: OpenedItem, renewed?: Pick<OpenedItem, 'url' | 'captions'>) {
  const hasMoved = !protectedVideoOf(opened.url) && renewed && protectedVideoOf(renewed.url);
  return hasMoved ? { ...opened, url: renewed.url, captions: renewed.captions } : opened;
}

/** Opens an item for as long as it is on screen, or shows why it stays closed. */
export function OpenedItemGate({ item, skeleton, children }: Props) {
  const me = useMe();
  const isPreview = usePreviewing(item.id);
  const mayOpen = useMayOpen(item) || isPreview;
  const opensAt = useOpensAt(isPreview ? '' : item.id);
  const isOpen = mayOpen && !opensAt;
  const opened = useOpenedItem(item.id, isOpen);
  const renewal = useMediaCookieRenewal(item.id, isOpen ? opened.data : undefined);
  const refusal = opened.error ?? renewal.error;

  if (!mayOpen && me.isLoading) return skeleton;
  if (!mayOpen && me.isLoadingError)
    return <LoadError what={t('your account')} error={me.error} onRetry={me.refetch} />;
  if (!mayOpen || isLockedError(refusal)) return <Paywall item={item} />;
  if (opensAt || hasCode(refusal, 'not_open_yet'))
    return <OpensLater opensAt={opensAt} text={messageOf(refusal)} />;
  return (
    <Loaded query={opened} what={item.name} skeleton={skeleton}>
      {(data) => children(withCurrentFiles(data, renewal.data), renewal.refetch)}
    </Loaded>
  );
}
