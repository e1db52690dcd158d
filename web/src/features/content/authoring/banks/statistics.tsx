import { Alert, Stack } from '@mantine/core';
import { discriminationName } from '#shared/assessment/grading/item-analysis';
import type { QuestionStatistics } from '#shared/assessment/grading/staff-api';
import type { FormattedText } from '#shared/text/formats';
import { Excerpt } from '@/features/assessment/questions/rich-text';
import { formatClockTime } from '@/lib/format';
import { Facts } from '@/ui/facts';
import type { Column } from '@/ui/staff/data-table';
import { Tag } from '@/ui/tag';

type Format = FormattedText['format'];

const timesAsked = ({ right, wrong, left }: QuestionStatistics) => right + wrong + left;

export const shareRight = (statistics: QuestionStatistics) => statistics.right / timesAsked(statistics);

const describeShare = (statistics: QuestionStatistics) =>
  `${statistics.right} of ${timesAsked(statistics)} (${Math.round(100 * shareRight(statistics))}%)`;

const describeTime = ({ seconds }: QuestionStatistics) =>
  seconds === undefined ? undefined : formatClockTime(seconds);

const describeDiscrimination = ({ discrimination }: QuestionStatistics) =>
  discrimination === undefined
    ? undefined
    : `${discriminationName(discrimination)} (${discrimination.toFixed(2)})`;

export const describeCommonMistake = ({ commonestWrong }: QuestionStatistics, format: Format) =>
  commonestWrong && (
    <>
      <Excerpt text={commonestWrong.answer} format={format} /> ({commonestWrong.count})
    </>
  );

const column = (title: string, describe: (statistics: QuestionStatistics) => string | undefined) => ({
  title,
  cell: ({ statistics }: { statistics?: QuestionStatistics }) => (
    <span style={{ whiteSpace: 'nowrap' }}>{(statistics && describe(statistics)) ?? '–'}</span>
  ),
});

export const STATISTICS_COLUMNS: Column<{ statistics?: QuestionStatistics }>[] = [
  column('Right', describeShare),
  { ...column('Time', describeTime), wideOnly: 'lg' },
  { ...column('Separates', describeDiscrimination), wideOnly: 'lg' },
];

export const KeyWarning = ({ statistics }: { statistics?: QuestionStatistics }) =>
  statistics?.likelyKey !== undefined && <Tag tone="red">Check the key</Tag>;

export function StatisticsPanel({ statistics, format }: { statistics: QuestionStatistics; format: Format }) {
  const { likelyKey, left } = statistics;
  return (
    <Stack gap="xs">
      {likelyKey !== undefined && (
        <Alert color="orange" title="The key may be wrong">
          More students answered <Excerpt text={likelyKey} format={format} /> than the key, and they are not
          the weaker ones.
        </Alert>
      )}
      <Facts
        label="Statistics"
        rows={[
          ['Right', describeShare(statistics)],
          ['Left unanswered', String(left)],
          ['Average time to answer', describeTime(statistics)],
          [
            'Separates strong from weak students',
            describeDiscrimination(statistics) ?? 'Too few answers to tell',
          ],
          ['Commonest wrong answer', describeCommonMistake(statistics, format)],
        ]}
      />
    </Stack>
  );
}
