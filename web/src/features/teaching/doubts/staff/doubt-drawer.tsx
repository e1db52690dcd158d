import { Alert, Button, Group, SimpleGrid, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { courseIdOf } from '#shared/teaching/doubts/rules';
import type { StaffDoubt } from '#shared/teaching/doubts/staff-api';
import { isUnknownId } from '@/lib/api-error';
import { staffApi } from '@/lib/staff-api';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Loaded } from '@/ui/loaded';
import { PageLoader } from '@/ui/page-loader';
import { DetailDrawer } from '@/ui/staff/detail-drawer';
import { Conversation } from '../conversation';
import { useDoubtsChange } from '../queries';
import { AnswerForm } from './answer-form';
import { Context } from './context';
import { PublishDialog } from './publish-dialog';
import { UnpublishButton } from './published-tab';
import { type DoubtRef, refOf, useStaffDoubt } from './queries';
import { Standing } from './standing';

function ExamWarnings({ doubt: { isHeld, runningTests } }: { doubt: StaffDoubt }) {
  return (
    <>
      {isHeld && (
        <Alert color="red" title="On hold">
          This question is reserved for an exam, so it cannot be answered or published now. Do not tell the
          student why.
        </Alert>
      )}
      {runningTests.length > 0 && (
        <Alert color="red" title="This student has seen a test that is still running">
          If the doubt is from {runningTests.join(' or ')}, answer it after the results. It cannot be
          published until then.
        </Alert>
      )}
    </>
  );
}

function Actions({ doubt, onNext }: { doubt: StaffDoubt; onNext?: () => void }) {
  const { status, isFollowUp, isPublished, isHeld, runningTests, messages } = doubt;
  const [open, setOpen] = useState<'publish' | 'close'>();
  const close = useDoubtsChange(() =>
    staffApi.doubtsStaff.close({ ...refOf(doubt), readUpTo: messages.length }),
  );
  return (
    <Group gap="xs">
      {isFollowUp && !isHeld && runningTests.length === 0 && (
        <Button variant="default" onClick={() => setOpen('publish')}>
          {isPublished ? 'Edit what is published' : 'Publish'}
        </Button>
      )}
      {isPublished && <UnpublishButton courseId={courseIdOf(doubt.place)} id={doubt.id} />}
      {status === 'waiting' && (
        <Button variant="default" onClick={() => setOpen('close')}>
          Close without answering
        </Button>
      )}
      {onNext && (
        <Button variant="default" onClick={onNext}>
          Next doubt
        </Button>
      )}
      {open === 'publish' && <PublishDialog doubt={doubt} onClose={() => setOpen(undefined)} />}
      {open === 'close' && (
        <ConfirmDialog
          title="Close without answering?"
          text="The student is told, and can write again."
          yes="Close it"
          onConfirm={() => close.mutateAsync()}
          onClose={() => setOpen(undefined)}
        />
      )}
    </Group>
  );
}

interface Props {
  doubt: DoubtRef;
  /** Opens the oldest other doubt that nobody else has claimed. */
  onNext?: () => void;
  onClose: () => void;
}

export function DoubtDrawer({ doubt: ref, onNext, onClose }: Props) {
  const query = useStaffDoubt(ref);
  return (
    <DetailDrawer
      title={query.data ? `${query.data.student.name}'s doubt` : 'Doubt'}
      size="68rem"
      onClose={onClose}
    >
      {isUnknownId(query.error) ? (
        <Text c="dimmed">This doubt has been deleted, or is now with other teachers.</Text>
      ) : (
        <Loaded query={query} what="the doubt" skeleton={<PageLoader />}>
          {(doubt) => (
            <SimpleGrid cols={{ base: 1, md: 2 }} spacing="lg">
              <Context doubt={doubt} />
              <Stack gap="sm" miw={0}>
                <Group gap="xs">
                  <Standing doubt={doubt} />
                  <Text size="sm" c="dimmed" className="breakable">
                    {doubt.batchName}
                  </Text>
                </Group>
                <ExamWarnings doubt={doubt} />
                <Conversation messages={doubt.messages} studentName={doubt.student.name} />
                {!doubt.isHeld && <AnswerForm doubt={doubt} />}
                <Actions doubt={doubt} onNext={onNext} />
              </Stack>
            </SimpleGrid>
          )}
        </Loaded>
      )}
    </DetailDrawer>
  );
}
