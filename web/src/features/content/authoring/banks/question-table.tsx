import { Button, Text } from '@mantine/core';
import { useMemo, useState } from 'react';
import type { QuestionStatistics } from '#shared/assessment/grading/staff-api';
import { hasFixedOptionOrder } from '#shared/assessment/questions/option-order';
import { questionTexts, withoutSolution } from '#shared/assessment/questions/question';
import type { BankQuestion } from '#shared/content/authoring/banks-api';
import { documentText } from '#shared/text/document';
import { type FormattedText, PICTURE_MARKUP } from '#shared/text/formats';
import { parseText } from '#shared/text/parse';
import { KIND_NAMES } from '@/features/assessment/questions/kind-names';
import { Excerpt } from '@/features/assessment/questions/rich-text';
import { useFilters } from '@/lib/use-filters';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { Tag } from '@/ui/tag';
import { describeCommonMistake, KeyWarning, shareRight, STATISTICS_COLUMNS } from './statistics';

const AT_A_TIME = 100;

type Row = BankQuestion & {
  number: number;
  words: string;
  isUnshuffled: boolean;
  isWithheld: boolean;
  statistics?: QuestionStatistics;
};

const shareOf = ({ statistics }: Row) => (statistics ? shareRight(statistics) : Infinity);

const COLUMNS: Column<Row>[] = [
  {
    title: 'Question',
    cell: ({ number, text, format, isUnshuffled, isWithheld, statistics }) => (
      <span className="breakable">
        {number}. <Excerpt text={text} format={format} />{' '}
        {isUnshuffled && <Tag tone="dark">Not shuffled</Tag>}{' '}
        {isWithheld && <Tag tone="dark">Exam-only: not asked</Tag>} <KeyWarning statistics={statistics} />
      </span>
    ),
  },
  { title: 'Kind', cell: ({ kind }) => KIND_NAMES[kind], wideOnly: true },
  ...STATISTICS_COLUMNS,
  {
    title: 'Commonest wrong answer',
    cell: ({ statistics, format }) => (statistics && describeCommonMistake(statistics, format)) ?? '–',
    wideOnly: true,
  },
];

interface Props {
  questions: BankQuestion[];
  isQuiz: boolean;
  isShuffled: boolean;
  statistics?: Record<string, QuestionStatistics>;
}

/** What a search looks in: the text without the tags that no author typed. */
const wordsIn = ({ text, format }: FormattedText) =>
  format === 'html'
    ? documentText(parseText({ text, format }))
    : text.replace(new RegExp(PICTURE_MARKUP, 'g'), '(picture)');

export function QuestionTable({ questions, isQuiz, isShuffled, statistics = {} }: Props) {
  const filters = useFilters();
  const [shown, show] = useState(AT_A_TIME);
  const sought = filters.get('q').toLowerCase();
  const listed = useMemo(
    () =>
      questions.map((question, at) => ({
        ...question,
        number: at + 1,
        words: questionTexts(withoutSolution(question)).map(wordsIn).join(' ').toLowerCase(),
        isUnshuffled: isShuffled && hasFixedOptionOrder(question),
        isWithheld: isQuiz && question.examOnly,
      })),
    [questions, isQuiz, isShuffled],
  );
  const rows = listed
    .filter(({ words }) => words.includes(sought))
    .map((question): Row => ({ ...question, statistics: statistics[question.id] }));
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
