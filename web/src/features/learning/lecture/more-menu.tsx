import { IconCircleCheck, IconShare, IconWifi } from '@tabler/icons-react';
import { getDefaultStore } from 'jotai';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import type { OutlineItem } from '#shared/content/catalog/api';
import { t } from '#shared/text/messages';
import { useBookmark } from '@/features/learning/items/bookmarks';
import { KIND_ICONS, KIND_NAMES } from '@/features/learning/items/item-row';
import { streamInstead, useOpenedItem } from '@/features/learning/items/opening';
import { playheadAtom } from '@/features/learning/items/playhead';
import type { Completion } from '@/features/learning/items/use-completion';
import { isOfflineNow } from '@/lib/connection';
import { isOnDevice } from '@/lib/offline/downloaded-media';
import { useAtLeast } from '@/lib/screen';
import { ActionsMenu } from '@/ui/actions-menu';
import { ShareDialog } from '@/ui/share-dialog';

interface Props {
  lecture: OutlineItem;
  /** The chapter's notes, slides and quiz, for which a phone's row of buttons has no room. */
  materials: OutlineItem[];
  completion: Completion;
}

export default function MoreMenu({ lecture, materials, completion: { done, locked, label, mark } }: Props) {
  const [sharingAt, setSharingAt] = useState<number>();
  const bookmark = useBookmark(lecture);
  const navigate = useNavigate();
  const canStream = isOnDevice(useOpenedItem(lecture.id, false).data?.url) && !isOfflineNow();
  const links = useAtLeast('sm') ? [] : materials;
  return (
    <>
      <ActionsMenu
        title={lecture.name}
        actions={[
          {
            label: bookmark.isOn ? t('Remove bookmark') : t('Bookmark'),
            icon: bookmark.icon,
            run: bookmark.toggle,
          },
          {
            label: t('Share'),
            icon: IconShare,
            run: () => setSharingAt(getDefaultStore().get(playheadAtom) ?? 0),
          },
          { label, icon: IconCircleCheck, run: mark, disabled: done || locked },
          ...(canStream
            ? [{ label: t('Stream instead'), icon: IconWifi, run: () => streamInstead(lecture.id) }]
            : []),
          ...links.map(({ kind, path }) => ({
            label: t(KIND_NAMES[kind]),
            icon: KIND_ICONS[kind],
            run: () => void navigate(path),
          })),
        ]}
      />
      {sharingAt !== undefined && (
        <ShareDialog
          path={lecture.path}
          title={lecture.name}
          atSeconds={sharingAt}
          onClose={() => setSharingAt(undefined)}
        />
      )}
    </>
  );
}
