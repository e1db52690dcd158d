import { useMutation } from '@tanstack/react-query';
import type { OutlineItem } from '#shared/content/catalog/api';
import { parseId } from '#shared/content/catalog/ids';
import { t } from '#shared/text/messages';
import { usePreviewing } from '@/features/content/catalog/previewing';
import { api } from '@/lib/api';
import { messageOf } from '@/lib/api-error';
import { REFETCH_ONCE_PER_PAGE, personalKey, usePersonalQuery, useUserId } from '@/lib/me';
import { notify } from '@/lib/notify';
import { sendOrEnqueue, pendingOfKind } from '@/lib/offline/outbox';
import { queryClient } from '@/lib/query-client';

const PROGRESS = ['progress'];

export type AllProgress = Awaited<ReturnType<typeof api.learning.getProgress>>;

async function fetchProgress() {
  const unsent = pendingOfKind('completeItem').map(({ input }) => input.id);
  return unsent.reduce(withCompleted, await api.learning.getProgress());
}

export function useProgress(courseId: string) {
  const query = usePersonalQuery(PROGRESS, fetchProgress, REFETCH_ONCE_PER_PAGE);
  const course = query.data?.courses.find(({ id }) => id === courseId);
  return { query, completed: new Set(course?.completed), lastLectureId: course?.lastLectureId };
}

function withCompleted({ courses }: AllProgress, itemId: string): AllProgress {
  const { courseId } = parseId(itemId);
  const course = courses.find(({ id }) => id === courseId) ?? { id: courseId, completed: [] };
  const others = courses.filter(({ id }) => id !== courseId);
  return { courses: [...others, { ...course, completed: [...new Set([...course.completed, itemId])] }] };
}

/** An optimistic update, rolled back if the server rejects it. */
export function useCompleteItem(item: OutlineItem) {
  const queryKey = personalKey(useUserId(), PROGRESS);
  const mutation = useMutation({
    mutationFn: () => sendOrEnqueue('completeItem', { id: item.id }),
    async onMutate() {
      await queryClient.cancelQueries({ queryKey });
      const before = queryClient.getQueryData<AllProgress>(queryKey);
      if (before) queryClient.setQueryData(queryKey, withCompleted(before, item.id));
      return before;
    },
    onError(error, _, before) {
      queryClient.setQueryData(queryKey, before);
      const message = `${t('Could not mark {name} as complete.', { name: item.name })} ${messageOf(error)}`;
      notify({ tone: 'error', message, action: { label: t('Retry'), run: () => mutation.mutate() } });
    },
    onSettled: () => queryClient.invalidateQueries({ queryKey }),
  });
  const previewing = usePreviewing(item.id);
  return () => (previewing ? notify({ message: t('A preview keeps no progress.') }) : mutation.mutate());
}
