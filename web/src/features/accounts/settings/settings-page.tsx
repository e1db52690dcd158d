import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { t } from '#shared/text/messages';
import { useChannels } from '@/features/community/notifications/channel-queries';
import { useMuting } from '@/features/community/notifications/queries';
import { api } from '@/lib/api';
import { openDialog } from '@/lib/dialogs';
import { notify } from '@/lib/notify';
import { clearPositions } from '@/lib/offline/positions';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { FormError } from '@/ui/form-error';
import { Page } from '@/ui/page';
import { ChannelChoices } from './channels';
import { DarkModeSwitch, LanguageChoice, PlaybackDefaults, Toggle } from './controls';

function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <Paper component="section" withBorder p="xs">
      <Title order={2} size="h3" p="sm" pb={4}>
        {title}
      </Title>
      {children}
    </Paper>
  );
}

async function clearHistory() {
  await api.learning.clearHistory();
  clearPositions();
  notify({ tone: 'success', message: t('History has been cleared') });
}

function Basic() {
  const [isAsking, { open, close }] = useDisclosure();
  const { chosen: muted, choose: setMuted, error } = useMuting();
  return (
    <Section title={t('Basic')}>
      <LanguageChoice />
      <Toggle label={t('Notifications')} isOn={!muted} setOn={(isOn) => setMuted(!isOn)} />
      <FormError error={error} />
      <Text size="xs" c="dimmed" px="sm">
        {t(
          'When off, the bell stays quiet and leaves out new lectures and replies to your comments. Receipts and answers from support still wait under it.',
        )}
      </Text>
      <Group gap="xs" p="sm">
        <Button variant="default" px="sm" onClick={() => openDialog({ name: 'clearNotifications' })}>
          {t('Clear Notifications')}
        </Button>
        <Button variant="default" px="sm" onClick={open}>
          {t('Clear History')}
        </Button>
      </Group>
      {isAsking && (
        <ConfirmDialog
          title={t('Are you sure?')}
          text={t('We will forget what you were watching and where you left off. Completed items stay.')}
          yes={t('Accept')}
          onConfirm={clearHistory}
          onClose={close}
        />
      )}
    </Section>
  );
}

export default function SettingsPage() {
  const channels = useChannels().data;
  return (
    <Page title={t('Settings')} width="narrow">
      <Stack>
        <Title>{t('Settings')}</Title>
        <Basic />
        <Section title={t('Theme')}>
          <DarkModeSwitch />
        </Section>
        <Section title={t('Playback')}>
          <PlaybackDefaults />
        </Section>
        {/* Last, because it arrives after the page. */}
        {channels?.isInUse && (
          <Section title={t('Announcements and reminders')}>
            <ChannelChoices {...channels} />
          </Section>
        )}
      </Stack>
    </Page>
  );
}
