import { ActionIcon, Alert, Button, Group, Skeleton, Stack, Text } from '@mantine/core';
import { IconTrash, IconUpload } from '@tabler/icons-react';
import type { Period } from '#shared/finance/periods';
import { pluralize } from '#shared/pluralize';
import { staffApi } from '@/lib/staff-api';
import { FilePicker } from '@/ui/file-picker';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { dayOf } from '../format';
import { useAction, useUpload, useUploads } from '../queries';

export function Uploads({ period }: { period: Period }) {
  const [query, upload, remove] = [useUploads(period), useUpload(), useAction(staffApi.finance.removeUpload)];
  const { problems = [], seenBefore } = upload.data ?? {};

  return (
    <Stack gap="xs" className="breakable">
      <Group gap="sm">
        <FilePicker
          accept=".csv,.tsv,.xlsx"
          inputProps={{ 'aria-label': 'Settlement export' }}
          onPick={upload.mutate}
        >
          {(props) => (
            <Button
              {...props}
              variant="default"
              loading={upload.isPending}
              leftSection={<IconUpload size={18} aria-hidden />}
            >
              Upload an export
            </Button>
          )}
        </FilePicker>
        <Text size="sm" c="dimmed">
          Razorpay&apos;s Settlement Recon report, as CSV or XLSX.
        </Text>
      </Group>
      <FormError error={upload.error ?? remove.error} />
      {seenBefore && <Alert color="blue">That export was uploaded before, so nothing has changed.</Alert>}
      {problems.length > 0 && (
        <Alert color="red" title={`${upload.variables?.name} was not used`}>
          {problems.map(({ line, message }) => (
            <div key={line + message}>
              Line {line}: {message}
            </div>
          ))}
        </Alert>
      )}
      <Loaded query={query} what="the uploads" skeleton={<Skeleton h={44} />}>
        {({ items }) =>
          items.map(({ id, name, rows, firstAt, lastAt }) => (
            <Group key={id} gap="xs" wrap="nowrap">
              <Text size="sm">
                <strong>{name}</strong>: {pluralize(rows, 'row')}, settled {dayOf(firstAt)} to {dayOf(lastAt)}
              </Text>
              <ActionIcon
                aria-label={`Remove ${name}`}
                disabled={remove.isPending}
                onClick={() => remove.mutate({ id })}
              >
                <IconTrash size={18} aria-hidden />
              </ActionIcon>
            </Group>
          ))
        }
      </Loaded>
    </Stack>
  );
}
