import { ActionIcon, Button, Group, Paper, Skeleton, Stack, Text, Title } from '@mantine/core';
import { IconCircleCheck, IconHourglass, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { useNavigate, useParams } from 'react-router-dom';
import type { DoubtThread } from '#shared/teaching/doubts/fields';
import { mayFollowUp, MY_DOUBTS_PATH } from '#shared/teaching/doubts/rules';
import { msg, t } from '#shared/text/messages';
import { RichText } from '@/features/assessment/questions/rich-text';
import { BreadcrumbTrail } from '@/features/learning/items/breadcrumb-trail';
import { api } from '@/lib/api';
import { hasCode, isUnknownId, messageOf } from '@/lib/api-error';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { NotFound } from '@/ui/not-found';
import { Page } from '@/ui/page';
import { PlaceLink } from './answer-list';
import { Composer } from './composer/composer';
import { useDoubtDraft } from './composer/use-doubt-draft';
import { Conversation } from './conversation';
import { StatusTag } from './labels';
import { useDoubtsChange, useMyDoubt } from './queries';

const PROMPTS = {
  waiting: msg('Add more'),
  answered: msg('Still not clear? Follow up'),
  closed: msg('Write again to reopen it'),
};

function FollowUp({ doubt }: { doubt: DoubtThread }) {
  const draft = useDoubtDraft(`follow-up:${doubt.id}`);
  const send = useDoubtsChange(async () => {
    await api.doubts.followUp({ ...draft.toMessage(), id: doubt.id });
    draft.clear();
  });
  if (!mayFollowUp(doubt))
    return <Text c="dimmed">{t('This doubt has grown too long. Ask a new one to go on.')}</Text>;
  return (
    <Stack gap="xs">
      <Composer label={t(PROMPTS[doubt.status])} draft={draft} isSending={send.isPending} />
      <FormError error={send.error} />
      <Button ml="auto" disabled={!draft.isReady} loading={send.isPending} onClick={() => send.mutate()}>
        {t('Send')}
      </Button>
    </Stack>
  );
}

function Actions({ doubt: { id, status }, isPublished }: { doubt: DoubtThread; isPublished: boolean }) {
  const navigate = useNavigate();
  const [isDeleting, setDeleting] = useState(false);
  const solve = useDoubtsChange(() => api.doubts.markSolved({ id }));
  return (
    <>
      <Group justify="space-between">
        {status !== 'closed' && (
          <Button
            variant="default"
            leftSection={<IconCircleCheck size={20} aria-hidden />}
            loading={solve.isPending}
            onClick={() => solve.mutate()}
          >
            {t('Mark as solved')}
          </Button>
        )}
        <ActionIcon ml="auto" aria-label={t('Delete this doubt')} onClick={() => setDeleting(true)}>
          <IconTrash size={20} aria-hidden />
        </ActionIcon>
      </Group>
      <FormError error={solve.error} />
      {isDeleting && (
        <ConfirmDialog
          title={t('Delete this doubt?')}
          text={t(
            isPublished
              ? 'Its messages and photos will be deleted. The published answer stays, without your photos.'
              : 'Its messages and photos will be deleted.',
          )}
          yes={t('Delete')}
          onConfirm={() =>
            api.doubts.deleteMine({ id }).then(() => navigate(MY_DOUBTS_PATH, { replace: true }))
          }
          onClose={() => setDeleting(false)}
        />
      )}
    </>
  );
}

export default function DoubtPage() {
  const query = useMyDoubt(useParams().id ?? '');
  if (isUnknownId(query.error)) return <NotFound />;
  return (
    <Page title={t('Your doubt')} width="medium">
      <Stack gap="sm">
        <BreadcrumbTrail steps={[{ name: t('My doubts'), path: MY_DOUBTS_PATH }, { name: t('Doubt') }]} />
        <Title>{t('Your doubt')}</Title>
        {hasCode(query.error, 'test_in_progress') ? (
          <Message
            icon={IconHourglass}
            tone="teal"
            title={t('After your test')}
            text={messageOf(query.error)}
          />
        ) : (
          <Loaded query={query} what={t('your doubt')} skeleton={<Skeleton h={300} />}>
            {(doubt) => (
              <>
                <Group justify="space-between" gap="xs">
                  <PlaceLink {...doubt} />
                  <StatusTag {...doubt} />
                </Group>
                {doubt.quote && (
                  <Paper bg="var(--color-surface)" p="sm">
                    <RichText {...doubt.quote} />
                  </Paper>
                )}
                <Conversation messages={doubt.messages} studentName={t('You')} />
                {doubt.isPublished && (
                  <Text size="sm" c="dimmed">
                    {t('The answer has been published for other students, without your name.')}
                  </Text>
                )}
                <Actions doubt={doubt} isPublished={doubt.isPublished} />
                <FollowUp key={doubt.id} doubt={doubt} />
              </>
            )}
          </Loaded>
        )}
      </Stack>
    </Page>
  );
}
