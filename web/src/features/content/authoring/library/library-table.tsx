import { Text } from '@mantine/core';
import { useQueries } from '@tanstack/react-query';
import type { QuestionStatistics } from '#shared/assessment/grading/staff-api';
import type { LibraryQuestion } from '#shared/assessment/library/api';
import { KIND_NAMES } from '@/features/assessment/questions/kind-names';
import { Excerpt } from '@/features/assessment/questions/rich-text';
import { useFilters } from '@/lib/use-filters';
import { LoadError } from '@/ui/load-error';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { Tag } from '@/ui/tag';
import { KeyWarning, STATISTICS_COLUMNS } from '../banks/statistics';
import { questionStatisticsQuery } from './queries';

type Row = LibraryQuestion & { statistics?: QuestionStatistics };

const COLUMNS: Column<Row>[] = [
  {
    title: 'Question',
    cell: ({
      text,
      format,
      subject,
      topic,
      year,
      source,
      difficulty,
      tags = [],
      kind,
      examOnly,
      statistics,
    }) => (
      <span className="breakable">
        <Excerpt text={text} format={format} /> {examOnly && <Tag tone="dark">Exam-only</Tag>}{' '}
        <KeyWarning statistics={statistics} />
        <Text component="span" display="block" size="xs" c="dimmed" fw={400}>
          {[subject, topic, year, source, difficulty, KIND_NAMES[kind], ...tags].filter(Boolean).join(' · ')}
        </Text>
      </span>
    ),
  },
  { title: 'Uses', cell: ({ useCount }) => useCount, numeric: true, wideOnly: true },
  ...STATISTICS_COLUMNS.map((column) => ({ wideOnly: true, ...column })),
];

interface Props {
  pages: LibraryQuestion[][];
  selected: Set<string>;
  onSelect: (ids: Set<string>) => void;
}

export function LibraryTable({ pages, selected, onSelect }: Props) {
  const filters = useFilters();
  const figures = useQueries({
    queries: pages.map((page) => questionStatisticsQuery(page.map(({ id }) => id))),
  });
  const failed = figures.find(({ isLoadingError }) => isLoadingError);
  const listed = pages.flatMap((page, at) =>
    page.map((question): [string, Row] => [
      question.id,
      { ...question, statistics: figures[at]?.data?.questions[question.id] },
    ]),
  );
  return (
    <>
      {failed && <LoadError what="the statistics" error={failed.error} onRetry={failed.refetch} />}
      <DataTable
        label="Questions"
        // Someone else's change can move a question from one page to the next.
        rows={[...new Map(listed).values()]}
        columns={COLUMNS}
        keyOf={({ id }) => id}
        linkOf={({ id }) => filters.linkTo({ question: id })}
        selection={{ keys: selected, nameOf: (_, index) => `question ${index + 1}`, onChange: onSelect }}
      />
    </>
  );
}
