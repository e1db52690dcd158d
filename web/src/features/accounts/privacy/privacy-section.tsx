import { Button, Group, Radio, Stack, Text, Textarea, Title } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useState } from 'react';
import {
  DELETION_REASONS,
  type DeletionReason,
  GRACE_DAYS,
  MAX_FEEDBACK_LENGTH,
} from '#shared/accounts/privacy/deletion';
import { formatList, t } from '#shared/text/messages';
import { CodeEntry } from '@/features/accounts/auth/code-entry';
import { site } from '@/lib/site';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Dialog } from '@/ui/dialog';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { type Feedback, requestDeletion, sendDeletionCode, useDownloadData } from './queries';

function consequences() {
  const {
    brand: { words },
    features,
  } = site;
  const lost = [
    t('profile'),
    t('progress'),
    t('certificates'),
    ...(features.coins ? [words.coins] : []),
    features.fuel ? words.fuel : t('courses'),
  ];
  return t(
    'Your certificate links will stop working. We log you out now, and after {days} days we erase your {lost} for good. Invoices stay, as tax law requires. To keep your account, log in again within the {days} days.',
    { days: GRACE_DAYS, lost: formatList(lost) },
  );
}

/** A deletion request that is waiting for its SMS code. */
interface Unconfirmed {
  feedback: Feedback;
  sentTo: string;
}

function CodeDialog({ feedback, sentTo, onClose }: Unconfirmed & { onClose: () => void }) {
  return (
    <Dialog title={t('Confirm the deletion')} size="26rem" onClose={onClose}>
      <CodeEntry
        sentTo={sentTo}
        onCode={(code) => requestDeletion(feedback, code)}
        onResend={sendDeletionCode}
        onRestart={onClose}
      />
    </Dialog>
  );
}

function DeletionDialogs({
  onCodeSent,
  onClose,
}: {
  onCodeSent: (request: Unconfirmed) => void;
  onClose: () => void;
}) {
  const [reason, setReason] = useState<DeletionReason>();
  const [text, setText] = useState('');
  const [confirming, setConfirming] = useState(false);
  const feedback = reason === 'other' ? text.trim() : undefined;

  async function confirm(given: Feedback) {
    const sentTo = await sendDeletionCode();
    if (sentTo) onCodeSent({ feedback: given, sentTo });
    else await requestDeletion(given);
  }

  if (reason && confirming) {
    return (
      <ConfirmDialog
        title={t('Delete your account?')}
        text={consequences()}
        yes={t('Delete my account')}
        onConfirm={() => confirm({ reason, feedback })}
        onClose={onClose}
      />
    );
  }
  return (
    <Dialog title={t('Before you go')} onClose={onClose}>
      <Stack>
        <Radio.Group
          label={t('Why are you deleting your account?')}
          value={reason ?? null}
          onChange={(value) => setReason(value as DeletionReason)}
        >
          {Object.entries(DELETION_REASONS).map(([value, label]) => (
            <Radio
              key={value}
              value={value}
              label={t(label)}
              styles={{ body: { alignItems: 'center' }, label: { paddingBlock: 12 } }}
            />
          ))}
        </Radio.Group>
        {reason === 'other' && (
          <Textarea
            label={t('Your reason')}
            rows={3}
            maxLength={MAX_FEEDBACK_LENGTH}
            description={`${text.length}/${MAX_FEEDBACK_LENGTH}`}
            inputWrapperOrder={['label', 'input', 'description']}
            value={text}
            onChange={(event) => setText(event.currentTarget.value)}
          />
        )}
        <FormButtons
          disabled={!reason || feedback === ''}
          onClick={() => setConfirming(true)}
          onCancel={onClose}
        >
          {t('Delete')}
        </FormButtons>
      </Stack>
    </Dialog>
  );
}

export function PrivacySection() {
  const [deleting, setDeleting] = useState(false);
  const [unconfirmed, setUnconfirmed] = useState<Unconfirmed>();
  const save = useDownloadData();
  return (
    <Stack component="section" gap="xs">
      <Title order={2}>{t('Your data')}</Title>
      <Text c="dimmed">{t('Take a copy of what we hold about you, or have it erased.')}</Text>
      <Group gap="xs">
        <Button
          variant="default"
          leftSection={<IconDownload size={18} aria-hidden />}
          loading={save.isPending}
          onClick={() => save.mutate()}
        >
          {t('Download my data')}
        </Button>
        <Button variant="default" onClick={() => setDeleting(true)}>
          {t('Delete account')}
        </Button>
      </Group>
      <FormError error={save.error} />
      {deleting && <DeletionDialogs onCodeSent={setUnconfirmed} onClose={() => setDeleting(false)} />}
      {unconfirmed && <CodeDialog {...unconfirmed} onClose={() => setUnconfirmed(undefined)} />}
    </Stack>
  );
}
