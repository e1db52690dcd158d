import { Text } from '@mantine/core';
import { sumOf } from '#shared/sum';
import { OVERDUE_AFTER, STAFF_DOUBTS_PATH } from '#shared/teaching/doubts/rules';
import { formatCount, formatQuantity } from '@/lib/format';
import { site } from '@/lib/site';
import { LoadError } from '@/ui/load-error';
import { DataTable } from '@/ui/staff/data-table';
import { Panel } from '@/ui/staff/panel';
import { formatRoughDuration, WaitTag } from '@/ui/staff/wait-tag';
import { Tag } from '@/ui/tag';
import { useWaits } from './queries';

/** For the dashboard. Absent until a doubt has been asked. */
export function WaitsPanel() {
  const { data, error, refetch } = useWaits(!!site.features.doubts);
  if (!data && error) return <LoadError what="the doubts' waiting time" error={error} onRetry={refetch} />;
  if (!data?.isInUse) return null;
  const { queues, medianWait } = data;
  const count = sumOf(queues, ({ waiting }) => waiting);
  return (
    <Panel title="Doubts">
      <Text size="sm">
        {count === 0 ? 'No doubt is' : formatQuantity(count, 'doubt is', 'doubts are')} waiting.{' '}
        {medianWait !== undefined &&
          `Half of the latest were answered within ${formatRoughDuration(medianWait)}.`}
      </Text>
      {queues.length > 0 && (
        <DataTable
          label="Waiting doubts"
          rows={queues.map((queue, key) => ({ ...queue, key: String(key) }))}
          keyOf={({ key }) => key}
          linkOf={({ courseId }) => `${STAFF_DOUBTS_PATH}?course=${courseId}`}
          columns={[
            {
              title: 'Course',
              cell: ({ courseName, batchName, hasTeacher }) => (
                <>
                  {[courseName, batchName].filter(Boolean).join(' · ')}{' '}
                  {!hasTeacher && <Tag tone="red">No teacher</Tag>}
                </>
              ),
            },
            { title: 'Doubts', cell: ({ waiting }) => formatCount(waiting), numeric: true },
            {
              title: 'Oldest',
              cell: ({ oldestSince }) => <WaitTag since={oldestSince} overdueAfter={OVERDUE_AFTER} />,
              numeric: true,
            },
          ]}
        />
      )}
    </Panel>
  );
}
