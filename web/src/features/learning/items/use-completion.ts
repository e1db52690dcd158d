import type { OutlineItem } from '#shared/content/catalog/api';
import { parseId } from '#shared/content/catalog/ids';
import { useMe, useUserId } from '@/lib/me';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { useCompleteItem, useProgress } from './progress';

export function useCompletion(item: OutlineItem) {
  const signedIn = !!useUserId();
  const hasFuel = !!useMe().data?.fuel;
  const { suggest } = useAuthPrompt();
  const done = useProgress(parseId(item.id).courseId).completed.has(item.id);
  const complete = useCompleteItem(item);
  return {
    done,
    locked: item.paid && !hasFuel,
    label: done ? 'Completed' : 'Mark as complete',
    mark: () => (signedIn ? complete() : suggest('Login to continue')),
    /** For when the student has reached the end, and nothing should interrupt them. */
    markQuietly: () => signedIn && !done && complete(),
  };
}

export type Completion = ReturnType<typeof useCompletion>;
