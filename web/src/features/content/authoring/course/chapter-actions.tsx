import { IconPencil, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import type { StudioChapter } from '#shared/content/authoring/api';
import { parseId } from '#shared/content/catalog/ids';
import { ActionsMenu } from '@/ui/actions-menu';
import { NameDialog } from '../name-dialog';
import { editCourse } from '../queries';
import { paidActions } from './paid-actions';
import { RemoveDialog } from './remove-dialog';

export function ChapterActions({ chapter }: { chapter: StudioChapter }) {
  const { id, name, items } = chapter;
  const { courseId } = parseId(id);
  const [asking, ask] = useState<'rename' | 'remove'>();
  const close = () => ask(undefined);
  return (
    <>
      <ActionsMenu
        title={name}
        actions={[
          { label: 'Rename', icon: IconPencil, run: () => ask('rename') },
          ...paidActions(id, items),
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
