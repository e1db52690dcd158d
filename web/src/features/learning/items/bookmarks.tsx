import { ActionIcon } from '@mantine/core';
import { IconBookmark, IconBookmarkFilled } from '@tabler/icons-react';
import { t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { personalKey, usePersonalQuery, useUserId } from '@/lib/me';
import { notify } from '@/lib/notify';
import { sendOrEnqueue, pendingOfKind } from '@/lib/offline/outbox';
import { queryClient } from '@/lib/query-client';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { useOptimisticSetting } from '@/lib/use-optimistic-setting';

const BOOKMARKS = ['bookmarks'];

interface Named {
  id: string;
  name: string;
}

const withBookmark = (ids: string[], id: string, isOn: boolean) => [
  ...(isOn ? [id] : []),
  ...ids.filter((each) => each !== id),
];

async function fetchBookmarks() {
  const unsent = pendingOfKind('addBookmark', 'removeBookmark');
  const { ids } = await api.learning.listBookmarks();
  return {
    ids: unsent.reduce((all, { kind, input }) => withBookmark(all, input.id, kind === 'addBookmark'), ids),
  };
}

export const useBookmarkIds = () => usePersonalQuery(BOOKMARKS, fetchBookmarks);

export function useBookmark({ id, name }: Named) {
  const userId = useUserId();
  const { suggest } = useAuthPrompt();
  const saved = useBookmarkIds().data?.ids.includes(id) ?? false;
  const { chosen: isOn, choose } = useOptimisticSetting(`bookmark-${id}`, saved, {
    mutationFn: (adding: boolean) => sendOrEnqueue(adding ? 'addBookmark' : 'removeBookmark', { id }),
    async onSuccess(_, adding) {
      const queryKey = personalKey(userId, BOOKMARKS);
      notify({
        tone: 'success',
        message: t(adding ? '{name} has been added to bookmarks' : '{name} has been removed from bookmarks', {
          name,
        }),
      });
      await queryClient.cancelQueries({ queryKey });
      queryClient.setQueryData<{ ids: string[] }>(
        queryKey,
        (before) => before && { ids: withBookmark(before.ids, id, adding) },
      );
      void queryClient.invalidateQueries({ queryKey });
    },
    onError: (error) => notify({ tone: 'error', message: messageOf(error) }),
  });
  return {
    isOn,
    icon: isOn ? IconBookmarkFilled : IconBookmark,
    toggle: () => (userId ? choose(!isOn) : suggest(t('Login to access bookmarks.'))),
  };
}

export function BookmarkButton({ item }: { item: Named }) {
  const { isOn, icon: Symbol, toggle } = useBookmark(item);
  return (
    <ActionIcon
      variant="default"
      aria-label={t('Bookmark {name}', { name: item.name })}
      aria-pressed={isOn}
      onClick={toggle}
    >
      <Symbol size={20} />
    </ActionIcon>
  );
}
