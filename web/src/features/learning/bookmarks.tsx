import { ActionIcon } from '@mantine/core';
import { IconBookmark, IconBookmarkFilled } from '@tabler/icons-react';
import { api } from '../../lib/api';
import { messageOf } from '../../lib/api-error';
import { personalKey, usePersonalQuery, useUserId } from '../../lib/me';
import { notify } from '../../lib/notify';
import { queryClient } from '../../lib/query-client';
import { useAuthPrompt } from '../../lib/use-auth-prompt';
import { useChoice } from '../../lib/use-choice';

const BOOKMARKS = ['bookmarks'];

interface Named {
  id: string;
  name: string;
}

export const useBookmarkIds = () => usePersonalQuery(BOOKMARKS, api.learning.listBookmarks);

export function useBookmark({ id, name }: Named) {
  const userId = useUserId();
  const { suggest } = useAuthPrompt();
  const saved = useBookmarkIds().data?.ids.includes(id) ?? false;
  const { chosen: isOn, choose } = useChoice(`bookmark-${id}`, saved, {
    mutationFn: (adding: boolean) =>
      adding ? api.learning.addBookmark({ id }) : api.learning.removeBookmark({ id }),
    onSuccess(_, adding) {
      notify({
        tone: 'success',
        message: `${name} has been ${adding ? 'added to' : 'removed from'} bookmarks`,
      });
      return queryClient.invalidateQueries({ queryKey: personalKey(userId, BOOKMARKS) });
    },
    onError: (error) => notify({ tone: 'error', message: messageOf(error) }),
  });
  return {
    isOn,
    icon: isOn ? IconBookmarkFilled : IconBookmark,
    toggle: () => (userId ? choose(!isOn) : suggest('Login to access bookmarks.')),
  };
}

export function BookmarkButton({ item }: { item: Named }) {
  const { isOn, icon: Symbol, toggle } = useBookmark(item);
  return (
    <ActionIcon variant="default" aria-label={`Bookmark ${item.name}`} aria-pressed={isOn} onClick={toggle}>
      <Symbol size={20} />
    </ActionIcon>
  );
}
