import { Alert, Badge, Group, Stack, Text } from '@mantine/core';
import type { VideoUsage } from '#shared/admin/dashboard/overview-api';
import { formatAllowance, formatDollars, planAdvice, videoBills } from '#shared/admin/statistics/video-bill';
import { PLAN_NAMES } from '#shared/cloudfront-plans';
import { formatQuantity } from '@/lib/format';
import { DataTable } from '@/ui/staff/data-table';
import { Panel } from '@/ui/staff/panel';

const formatGb = (gb: number) =>
  gb < 0.1 ? 'under 0.1 GB' : `about ${gb.toLocaleString('en-IN', { maximumSignificantDigits: 2 })} GB`;

export function VideoBill({ usage }: { usage: VideoUsage }) {
  const advice = planAdvice(usage, usage.plan);
  return (
    <Panel title="Estimated video bill">
      <Stack gap="xs">
        <Text size="sm">
          Students watched {formatQuantity(usage.minutes, 'minute', 'minutes')} in the last 30 days, which is{' '}
          {formatGb(usage.sentGb)}. The stored videos take {formatGb(usage.storedGb)}.
        </Text>
        {advice && <Alert color="yellow">{advice}</Alert>}
        <DataTable
          label="The video bill under each way of paying"
          rows={videoBills(usage)}
          keyOf={({ plan }) => plan}
          columns={[
            {
              title: 'CloudFront plan',
              cell: ({ plan }) => (
                <Group gap="xs">
                  {PLAN_NAMES[plan]}
                  {plan === usage.plan && <Badge variant="default">Yours</Badge>}
                </Group>
              ),
            },
            {
              title: 'Allowance',
              cell: ({ allowance }) => (allowance ? formatAllowance(allowance) : 'No limit'),
            },
            { title: 'A month', cell: ({ dollars }) => formatDollars(dollars), numeric: true },
          ]}
        />
        <Text size="xs" c="dimmed">
          Delivery and storage, in US dollars before tax. Replays, downloads and visitors are not counted, so
          AWS may bill more.
        </Text>
      </Stack>
    </Panel>
  );
}
