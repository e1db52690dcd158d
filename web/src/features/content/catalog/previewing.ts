import { getDefaultStore, useAtomValue } from 'jotai';
import { atomWithStorage, createJSONStorage, RESET } from 'jotai/utils';
import { parseId } from '#shared/content/catalog/ids';
import { currentLogin } from '@/lib/current-login';
import { useUserId } from '@/lib/me';

/** Per tab, so that another tab can show the published course beside the preview. */
const previewAtom = atomWithStorage(
  'preview',
  '',
  createJSONStorage<string>(() => globalThis.sessionStorage),
  { getOnInit: true },
);

export const beginPreview = (courseId: string) =>
  getDefaultStore().set(previewAtom, `${currentLogin()?.userId} ${courseId}`);

export const endPreview = () => getDefaultStore().set(previewAtom, RESET);

/** Whether the students' pages are to show an author the draft of this course, or of this item's course. */
export function usePreviewing(id: string) {
  const userId = useUserId();
  return useAtomValue(previewAtom) === `${userId} ${parseId(id).courseId}`;
}
