import { Button, Group } from '@mantine/core';
import { IconArrowBackUp, IconExternalLink, IconEye, IconEyeOff, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { StudioCourse } from '#shared/content/authoring/api';
import { beginPreview } from '@/features/content/catalog/previewing';
import { COURSES_PATH } from '@/features/content/catalog/studio-paths';
import { staffApi } from '@/lib/staff-api';
import { ActionsMenu } from '@/ui/actions-menu';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { EditorHeader } from '../editor-header';
import { PUBLISH_DELAY, itemsOf, withStudioRefetch, withFullRefetch } from '../queries';
import { paidActions } from './paid-actions';
import { PublishDialog } from './publish-dialog';

export function PublishBar({ course }: { course: StudioCourse }) {
  const { id, version, state, path, fields } = course;
  const navigate = useNavigate();
  const [asking, ask] = useState<'publish' | keyof typeof questions>();
  const close = () => ask(undefined);
  const questions = {
    unpublish: {
      title: 'Unpublish the course?',
      text: `It stays here as a draft, and students keep their progress and certificates. ${PUBLISH_DELAY}`,
      yes: 'Unpublish',
      onConfirm: () => withFullRefetch(staffApi.studio.unpublishCourse({ id, version })),
    },
    discard: {
      title: 'Discard the changes?',
      text: "Every author's unpublished changes are lost, and the course is as students see it.",
      yes: 'Discard',
      onConfirm: () => withStudioRefetch(staffApi.studio.discardDraft({ id, version })),
    },
    delete: {
      title: 'Delete the course?',
      text: 'Its videos, files and questions go for good. Certificates stay valid.',
      yes: 'Delete',
      onConfirm: () =>
        staffApi.studio.discardDraft({ id, version }).then(
          () => navigate(COURSES_PATH),
          (error: Error) => withStudioRefetch(Promise.reject(error)),
        ),
    },
  };
  const isDraft = state === 'draft';

  return (
    <>
      <EditorHeader
        back={{ to: COURSES_PATH, label: 'All courses' }}
        title={fields.name}
        caption={id}
        state={state}
      >
        <Group gap="xs" wrap="nowrap">
          {itemsOf(course).some(({ ready }) => ready) && (
            <Button
              component={Link}
              to={path}
              variant="default"
              leftSection={<IconEye size={18} aria-hidden />}
              onClick={() => beginPreview(id)}
            >
              Preview
            </Button>
          )}
          <Button disabled={state === 'published'} onClick={() => ask('publish')}>
            Publish
          </Button>
          <ActionsMenu
            title={fields.name}
            actions={[
              {
                label: 'Open the live course',
                icon: IconExternalLink,
                run: () => void navigate(path),
                disabled: isDraft,
              },
              ...paidActions(id, itemsOf(course)),
              {
                label: 'Discard changes',
                icon: IconArrowBackUp,
                run: () => ask('discard'),
                disabled: state !== 'changed',
              },
              isDraft
                ? { label: 'Delete', icon: IconTrash, run: () => ask('delete') }
                : { label: 'Unpublish', icon: IconEyeOff, run: () => ask('unpublish') },
            ]}
          />
        </Group>
      </EditorHeader>
      {asking === 'publish' ? (
        <PublishDialog course={course} onClose={close} />
      ) : (
        asking && <ConfirmDialog {...questions[asking]} onClose={close} />
      )}
    </>
  );
}
