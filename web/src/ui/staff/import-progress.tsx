import { Progress, Stack, Text } from '@mantine/core';
import type { ImportProgress as Step } from '#shared/content/authoring/files-api';
import { formatCount } from '@/lib/format';

export function ImportProgress({ progress }: { progress?: Step }) {
  const { step = 'Starting', done = 0, total = 0, detail } = progress ?? {};
  return (
    <Stack gap="xs">
      <Text component="output" fw={600} className="breakable">
        {step}
        {total > 0 && `: ${formatCount(done)} of ${formatCount(total)}`} {detail && `(${detail})`}
      </Text>
      <Progress aria-label={step} color="teal" value={total && (100 * done) / total} />
      <Text size="sm" c="dimmed">
        This goes on if you close the page, and its address brings you back.
      </Text>
    </Stack>
  );
}
