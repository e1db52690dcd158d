import type { ReactNode } from 'react';
import type { ListedItem } from '#shared/learning/items/api';
import { t } from '#shared/text/messages';
import { MediaRow } from '@/ui/media-row';

export const nameOf = ({ id, item }: ListedItem) => item?.name ?? `NA(${id})`;

export function ListedRow({
  entry,
  caption,
  action,
}: {
  entry: ListedItem;
  caption: string;
  action?: ReactNode;
}) {
  return (
    <MediaRow
      {...entry.item}
      name={nameOf(entry)}
      caption={entry.item ? caption : t('No longer available')}
      action={action}
    />
  );
}
