import type { OutlineItem } from '#shared/content/catalog/api';
import { parseId } from '#shared/content/catalog/ids';
import { t } from '#shared/text/messages';
import { useMayOpen } from '@/lib/access';
import { useUserId } from '@/lib/me';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { useOpensAt } from './opens-later';
import { useCompleteItem, useProgress } from './progress';

export function useCompletion(item: OutlineItem) {
  const signedIn = !!useUserId();
  const opensAt = useOpensAt(item.id);
  const isOpen = useMayOpen(item) && !opensAt;
  const { suggest } = useAuthPrompt();
  const done = useProgress(parseId(item.id).courseId).completed.has(item.id);
  const complete = useCompleteItem(item);
  return {
    done,
    locked: !isOpen,
    label: done ? t('Completed') : t('Mark as complete'),
    mark: () => (signedIn ? complete() : suggest(t('Login to continue'))),
    /** For when the student has reached the end, and nothing should interrupt them. */
    markQuietly: () => signedIn && !done && complete(),
  };
}

export type Completion = ReturnType<typeof useCompletion>;
