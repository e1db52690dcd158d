import { Button, SimpleGrid, Stack } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { type ExportKind, EXPORTS, keysOf } from '#shared/finance/rules';
import { FormError } from '@/ui/form-error';
import { Panel } from '@/ui/staff/panel';
import { useExport } from '../queries';

function Export({ month, kind }: { month: string; kind: ExportKind }) {
  const job = useExport(month, kind);
  return (
    <Stack gap={4}>
      <Button
        variant={kind === 'month' ? 'light' : 'default'}
        justify="start"
        px="sm"
        loading={job.isPending}
        leftSection={<IconDownload size={18} aria-hidden />}
        onClick={() => job.mutate()}
      >
        {EXPORTS[kind]}
      </Button>
      <FormError error={job.error} />
    </Stack>
  );
}

export function Exports({ month }: { month: string }) {
  return (
    <Panel title="Exports">
      <SimpleGrid cols={{ base: 1, sm: 2, md: 3 }} spacing="xs">
        {keysOf(EXPORTS).map((kind) => (
          <Export key={month + kind} month={month} kind={kind} />
        ))}
      </SimpleGrid>
    </Panel>
  );
}
