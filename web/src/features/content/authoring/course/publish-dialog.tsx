import { Alert, Skeleton, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useAtomValue } from 'jotai';
import type { StudioCourse } from '#shared/content/authoring/api';
import { PAID_YOUTUBE } from '#shared/content/authoring/limits';
import { parseId } from '#shared/content/catalog/ids';
import { pluralize } from '#shared/pluralize';
import { notify } from '@/lib/notify';
import { staffApi } from '@/lib/staff-api';
import { Dialog } from '@/ui/dialog';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { LoadError } from '@/ui/load-error';
import { Lines } from '../lines';
import { PUBLISH_DELAY, itemsOf, useCourseProblems, withFullRefetch } from '../queries';
import { hasUnsavedEditsAtom } from '../shared-form';
import { uploadsAtom } from '../uploads/queue';

export function PublishDialog({ course, onClose }: { course: StudioCourse; onClose: () => void }) {
  const { id, version, state, changes, chapters } = course;
  const uploading = useAtomValue(uploadsAtom)
    .filter(({ target, status }) => parseId(target.id).courseId === id && status !== 'failed')
    .map(({ transfer }) => `${transfer.path} is still uploading.`);
  const hasUnsavedEdits = useAtomValue(hasUnsavedEditsAtom);
  const check = useCourseProblems(course);
  const problems = [...uploading, ...(check.data?.problems ?? course.problems)];
  const publish = useMutation({
    mutationFn: () => withFullRefetch(staffApi.studio.publishCourse({ id, version })),
    onSuccess() {
      notify({ tone: 'success', message: `Published. ${PUBLISH_DELAY}` });
      onClose();
    },
  });
  return (
    <Dialog title="Publish the course" size="32rem" onClose={onClose}>
      <Stack gap="sm">
        {hasUnsavedEdits && (
          <Alert color="orange" title="You have unsaved edits">
            They are left out unless you cancel and save them first.
          </Alert>
        )}
        {check.isLoadingError && <LoadError what="the check" error={check.error} onRetry={check.refetch} />}
        {check.isLoading ? (
          <Skeleton h={80} />
        ) : problems.length > 0 ? (
          <Alert color="orange" title="It is not ready yet">
            <Lines label="Problems" lines={problems} />
          </Alert>
        ) : (
          <>
            {state === 'draft' ? (
              <Text>
                {pluralize(itemsOf(course).length, 'item')} in {pluralize(chapters.length, 'chapter')} will
                join the catalogue.
              </Text>
            ) : (
              <Lines label="Changes" lines={changes} />
            )}
            {itemsOf(course).some(({ fields }) => fields.paid && fields.youtube) && (
              <Alert color="orange">{PAID_YOUTUBE}</Alert>
            )}
            <Text size="sm" c="dimmed">
              {PUBLISH_DELAY}
            </Text>
          </>
        )}
        <FormError error={publish.error} />
        <FormButtons
          disabled={check.isLoading || problems.length > 0}
          loading={publish.isPending}
          onClick={() => publish.mutate()}
          onCancel={onClose}
        >
          Publish
        </FormButtons>
      </Stack>
    </Dialog>
  );
}
