import { ActionIcon, Button, Group, Paper, Progress, Stack, Text } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { useAtomValue } from 'jotai';
import { formatBytes } from '#shared/sizes';
import { hasCode, messageOf } from '@/lib/api-error';
import { dismissUpload, retryUpload, type Upload, uploadsAtom } from './queue';

/** Retrying the same file cannot fix this error. */
const isUnreadableFile = (error: unknown) => hasCode(error, 'unreadable');

function Row({ upload }: { upload: Upload }) {
  const { transfer, status, percent, error } = upload;
  const { name, size } = transfer.file;
  const states = {
    waiting: 'Waiting',
    sending: `${Math.floor(percent)}% of ${formatBytes(size)}`,
    checking: 'Checking',
  };
  return (
    <Group gap="xs" wrap="nowrap" py={6}>
      <Stack gap={4} flex={1} miw={0}>
        <Group justify="space-between" gap="xs" wrap="nowrap">
          <Text size="sm" fw={600} truncate>
            {name}
          </Text>
          <Text size="sm" c="dimmed" flex="none">
            {status !== 'failed' && states[status]}
          </Text>
        </Group>
        {status === 'failed' ? (
          <Text role="alert" size="sm" c="var(--mantine-color-error)" className="breakable">
            {messageOf(error)}
          </Text>
        ) : (
          <Progress aria-label={`Uploading ${name}`} color="teal" size="sm" value={percent} />
        )}
      </Stack>
      {status === 'failed' && !transfer.problem && !isUnreadableFile(error) && (
        <Button
          variant="default"
          px="sm"
          flex="none"
          aria-label={`Retry ${name}`}
          onClick={() => retryUpload(upload)}
        >
          Retry
        </Button>
      )}
      <ActionIcon
        aria-label={`${status === 'failed' ? 'Dismiss' : 'Cancel'} ${name}`}
        disabled={status === 'checking'}
        onClick={() => dismissUpload(upload)}
      >
        <IconX size={18} />
      </ActionIcon>
    </Group>
  );
}

/** The uploads that are under way or have failed, of one item or else of all. */
export function UploadTray({ where = () => true }: { where?: (upload: Upload) => boolean }) {
  const uploads = useAtomValue(uploadsAtom).filter(where);
  if (uploads.length === 0) return null;
  return (
    <Paper
      component="section"
      aria-label="Uploads"
      withBorder
      shadow="sm"
      py={4}
      pl="sm"
      pr={4}
      mah="30vh"
      pos="sticky"
      bottom={8}
      style={{ overflowY: 'auto', zIndex: 2 }}
    >
      {uploads.map((upload) => (
        <Row key={upload.transfer.batch} upload={upload} />
      ))}
    </Paper>
  );
}
