import { IconLock, IconLockOpen, IconPencil, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import type { StudioChapter } from '#shared/content/authoring/api';
import { parseId } from '#shared/content/catalog/ids';
import { ActionsMenu } from '@/ui/actions-menu';
import { NameDialog } from '../name-dialog';
import { editCourse, notifyOnFailure } from '../queries';
import { RemoveDialog } from './remove-dialog';

export function ChapterActions({ chapter }: { chapter: StudioChapter }) {
  const { id, name, items } = chapter;
  const { courseId } = parseId(id);
  const [asking, ask] = useState<'rename' | 'remove'>();
  const close = () => ask(undefined);
  const setAll = (paid: boolean) => ({
    run: () => notifyOnFailure(editCourse(courseId, { type: 'setPaid', id, paid })),
    disabled: items.every(({ fields }) => fields.paid === paid),
  });
  return (
    <>
      <ActionsMenu
        title={name}
        actions={[
          { label: 'Rename', icon: IconPencil, run: () => ask('rename') },
          { label: 'Make all paid', icon: IconLock, ...setAll(true) },
          { label: 'Make all free', icon: IconLockOpen, ...setAll(false) },
          { label: 'Remove', icon: IconTrash, run: () => ask('remove') },
        ]}
      />
      {asking === 'rename' && (
        <NameDialog
          title="Rename the chapter"
          yes="Rename"
          name={name}
          onSubmit={(sent) =>
            editCourse(courseId, { type: 'chapter', id, set: { name: sent.name }, was: { name: sent.was } })
          }
          onClose={close}
        />
      )}
      {asking === 'remove' && (
        <RemoveDialog what="the chapter and all in it" thing={chapter} onClose={close} />
      )}
    </>
  );
}
