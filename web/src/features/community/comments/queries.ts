import { type InfiniteData, useMutation, useQuery } from '@tanstack/react-query';
import type { Comment } from '#shared/community/comments/api';
import { threadOf } from '#shared/community/comments/rules';
import { api } from '@/lib/api';
import { personalKey, useUserId } from '@/lib/me';
import { usePagedQuery } from '@/lib/paged';
import { queryClient } from '@/lib/query-client';
import { staffApi } from '@/lib/staff-api';

/** Not refetched in the background, which could push out the comment that the reader is answering. */
export const useComments = (lectureId: string, enabled = true) =>
  usePagedQuery(['comments', lectureId], (cursor) => api.comments.listComments({ lectureId, cursor }), {
    staleTime: Infinity,
    gcTime: 0,
    enabled,
  });

export const useReplies = (lectureId: string, id: string) =>
  usePagedQuery(['comments', lectureId, id], (cursor) => api.comments.listReplies({ lectureId, id, cursor }));

export const useLinkedComment = (lectureId: string, id: string) =>
  useQuery({
    queryKey: personalKey(useUserId(), ['comments', lectureId, 'linked', id]),
    queryFn: () => api.comments.getComment({ lectureId, id }),
    staleTime: 0,
  });

/** A change inside a thread leaves the list as it is, since newer comments could push that thread off it. */
function useRefresh(lectureId: string) {
  const queryKey = personalKey(useUserId(), ['comments', lectureId]);
  const refetchAll = () => queryClient.invalidateQueries({ queryKey });

  const replace = (thread: Comment) =>
    queryClient.setQueryData<InfiniteData<{ items: Comment[] }>>(
      queryKey,
      (list) =>
        list && {
          ...list,
          pages: list.pages.map((page) => ({
            ...page,
            items: page.items.map((comment) => (comment.id === thread.id ? thread : comment)),
          })),
        },
    );

  return async (changedId: string, { isEdit = false } = {}) => {
    const id = threadOf(changedId);
    if (id === changedId && !isEdit) await refetchAll();
    else
      await Promise.all([
        api.comments.getComment({ lectureId, id }).then(replace, refetchAll),
        queryClient.invalidateQueries({
          queryKey,
          predicate: (query) => query.queryKey.length > queryKey.length,
        }),
      ]);
  };
}

export function usePost(lectureId: string, replyTo?: string) {
  const refresh = useRefresh(lectureId);
  return useMutation({
    mutationFn: (draft: { text: string; draftId: string }) =>
      api.comments.postComment({ ...draft, lectureId, replyTo }),
    onSuccess: ({ id }) => refresh(id),
  });
}

export function useDelete(lectureId: string) {
  const refresh = useRefresh(lectureId);
  return (id: string) => api.comments.deleteComment({ lectureId, id }).then(() => refresh(id));
}

export function useRemoveAsAdmin(lectureId: string) {
  const refresh = useRefresh(lectureId);
  return (id: string) =>
    staffApi.commentsStaff.moderate({ lectureId, id, verdict: 'remove' }).then(() => refresh(id));
}

export function useEdit(lectureId: string, id: string) {
  const refresh = useRefresh(lectureId);
  return useMutation({
    mutationFn: (text: string) => api.comments.editComment({ lectureId, id, text }),
    onSuccess: () => refresh(id, { isEdit: true }),
  });
}
