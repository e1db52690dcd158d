import { Alert, Button, Group, Stack, Text } from '@mantine/core';
import { useDisclosure, useSessionStorage } from '@mantine/hooks';
import { IconSpeakerphone } from '@tabler/icons-react';
import { t } from '#shared/text/messages';
import { formatTime } from '@/lib/format';
import type { RunningTest } from '@/lib/offline/running-tests';
import { Dialog } from '@/ui/dialog';

/** The oldest notice from staff that the student has not acknowledged. */
export function NewNotice({ attemptId, notices = [] }: RunningTest) {
  const [readIds, setReadIds] = useSessionStorage<string[]>({
    key: `exam-notices-${attemptId}`,
    defaultValue: [],
    getInitialValueInEffect: false,
  });
  const notice = notices.find(({ id }) => !readIds.includes(id));
  if (!notice) return null;
  return (
    <Alert key={notice.id} color="blue" radius={0} py="xs" px="var(--gutter)">
      <Group wrap="nowrap" justify="space-between" gap="xs">
        <Text size="sm" className="breakable">
          <strong>{t('Notice:')}</strong> {notice.text}
        </Text>
        <Button variant="default" px="sm" flex="none" onClick={() => setReadIds([...readIds, notice.id])}>
          {t('Got it')}
        </Button>
      </Group>
    </Alert>
  );
}

export function AllNotices({ notices = [] }: RunningTest) {
  const [isOpen, { open, close }] = useDisclosure();
  if (notices.length === 0) return null;
  return (
    <>
      <Button
        variant="default"
        px="sm"
        mt="md"
        leftSection={<IconSpeakerphone size={18} aria-hidden />}
        onClick={open}
      >
        {t('Notices')} ({notices.length})
      </Button>
      {isOpen && (
        <Dialog title={t('Notices')} onClose={close}>
          <Stack>
            {notices.toReversed().map(({ id, text, at }) => (
              <div key={id}>
                <Text size="xs" c="dimmed">
                  {formatTime(at)}
                </Text>
                <Text className="breakable">{text}</Text>
              </div>
            ))}
          </Stack>
        </Dialog>
      )}
    </>
  );
}
