import { Anchor, Button, Text } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { formatBytes } from '#shared/sizes';
import { MINUTE, SECOND } from '#shared/time';
import { formatDateTime } from '@/lib/format';
import { personalKey, useUserId } from '@/lib/me';
import { staffApi } from '@/lib/staff-api';
import { FormError } from '@/ui/form-error';
import { Panel } from '@/ui/staff/panel';

/** The links last an hour. */
const RENEW_LINKS = 20 * MINUTE;

const NOTE =
  'Courses, questions, students, their access, progress and marks, and the books, in open formats. Uploaded videos come only with the command academy export-all.';

const STATES = {
  running: 'is being written. You can leave this page.',
  done: 'is ready, and is kept for six days. It holds personal data.',
  failed: 'failed. Try again, or use the command.',
};

export function AcademyExport() {
  const query = useQuery({
    queryKey: personalKey(useUserId(), ['admin', 'export']),
    queryFn: () => staffApi.academyExport.getExport(),
    refetchInterval: ({ state }) => (state.data?.export?.state === 'running' ? 2 * SECOND : RENEW_LINKS),
    staleTime: 0,
  });
  const start = useMutation({
    mutationFn: () => staffApi.academyExport.startExport(),
    onSettled: () => query.refetch(),
  });
  const latest = query.data?.export;
  const isBusy = start.isPending || latest?.state === 'running';
  return (
    <Panel
      title="Your data"
      note={NOTE}
      aside={
        <Button variant="default" loading={isBusy} onClick={() => start.mutate()}>
          Export everything
        </Button>
      }
    >
      <FormError error={start.error ?? query.error} />
      {latest && (
        <Text size="sm" component="output">
          The export of {formatDateTime(latest.startedAt)} {STATES[latest.state]}
        </Text>
      )}
      {latest?.files.map(({ name, bytes, url }) => (
        <Anchor key={name} href={url} fw={600} py={10}>
          {name} ({formatBytes(bytes)})
        </Anchor>
      ))}
    </Panel>
  );
}
