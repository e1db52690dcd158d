import { Button, Text } from '@mantine/core';
import { useState } from 'react';
import type { QuestionStatistics } from '#shared/api/grading-staff';
import type { BankQuestion } from '#shared/api/studio-banks';
import { useFilters } from '../../../lib/use-filters';
import { type Column, DataTable } from '../../../ui/staff/data-table';

const AT_A_TIME = 100;
const EXCERPT_LENGTH = 110;

export const KINDS = { single: 'Single choice', multiple: 'Multiple choice', numeric: 'Numeric' };

type Row = BankQuestion & { number: number; statistics?: QuestionStatistics };

const excerpt = (text: string) => (text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text);
const askedOf = ({ right, wrong, left }: QuestionStatistics) => right + wrong + left;
const shareOf = ({ statistics }: Row) => (statistics ? statistics.right / askedOf(statistics) : Infinity);

export const rightOf = (statistics: QuestionStatistics) =>
  `${statistics.right} of ${askedOf(statistics)} (${Math.round((100 * statistics.right) / askedOf(statistics))}%)`;

export const mistakeOf = ({ commonestWrong }: QuestionStatistics) =>
  commonestWrong && `${excerpt(commonestWrong.answer)} (${commonestWrong.count})`;

const COLUMNS: Column<Row>[] = [
  {
    title: 'Question',
    cell: ({ number, text }) => <span className="breakable">{`${number}. ${excerpt(text)}`}</span>,
  },
  { title: 'Kind', cell: ({ kind }) => KINDS[kind], wideOnly: true },
  { title: 'Right', cell: ({ statistics }) => (statistics ? rightOf(statistics) : '–') },
  {
    title: 'Commonest wrong answer',
    cell: ({ statistics }) => (statistics && mistakeOf(statistics)) ?? '–',
    wideOnly: true,
  },
];

interface Props {
  questions: BankQuestion[];
  statistics?: Record<string, QuestionStatistics>;
}

export function QuestionTable({ questions, statistics = {} }: Props) {
  const filters = useFilters();
  const [shown, show] = useState(AT_A_TIME);
  const sought = filters.get('q').toLowerCase();
  const rows = questions
    .map((question, at): Row => ({ ...question, number: at + 1, statistics: statistics[question.id] }))
    .filter(({ text, options = [] }) =>
      [text, ...options.map((option) => option.text)].join(' ').toLowerCase().includes(sought),
    );
  if (filters.get('order') === 'hardest') rows.sort((a, b) => shareOf(a) - shareOf(b) || 0);
  if (rows.length === 0) return <Text c="dimmed">No question has those words.</Text>;
  return (
    <>
      <DataTable
        label="Questions"
        rows={rows.slice(0, shown)}
        columns={COLUMNS}
        keyOf={({ id }) => id}
        linkOf={({ id }) => filters.linkTo({ question: id })}
      />
      {rows.length > shown && (
        <Button variant="default" onClick={() => show(shown + AT_A_TIME)}>
          Show more
        </Button>
      )}
    </>
  );
}
