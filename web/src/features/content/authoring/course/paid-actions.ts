import { IconLock, IconLockOpen } from '@tabler/icons-react';
import type { StudioChapter } from '#shared/content/authoring/api';
import { parseId } from '#shared/content/catalog/ids';
import { editCourse, notifyOnFailure } from '../queries';

/** The menu entries that make every item of a chapter or a course paid, or free. */
export function paidActions(id: string, items: StudioChapter['items']) {
  const setAll = (paid: boolean) => ({
    run: () => notifyOnFailure(editCourse(parseId(id).courseId, { type: 'setPaid', id, paid })),
    disabled: items.every(({ fields }) => fields.paid === paid),
  });
  return [
    { label: 'Make all paid', icon: IconLock, ...setAll(true) },
    { label: 'Make all free', icon: IconLockOpen, ...setAll(false) },
  ];
}
