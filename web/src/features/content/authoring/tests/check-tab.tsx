import { Alert, Anchor, List, Skeleton, Stack } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { TestCheck } from '#shared/content/authoring/tests-api';
import { pluralize } from '#shared/pluralize';
import { sumOf } from '#shared/sum';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { type Column, DataTable } from '@/ui/staff/data-table';
import { Lines } from '../lines';
import { type TestProps, useTestCheck } from './queries';

type Row = TestCheck['outline']['sections'][number] & { isTotal?: boolean };

const column = (title: string, valueOf: (row: Row) => string | number | undefined): Column<Row> => ({
  title,
  numeric: title !== 'Section',
  cell: (row) => (
    <span className="breakable" style={{ fontWeight: row.isTotal ? 700 : undefined }}>
      {valueOf(row) ?? '–'}
    </span>
  ),
});

const COLUMNS = [
  column('Section', ({ name }) => name),
  column('Questions', ({ answerAny, questionCount }) =>
    answerAny ? `${answerAny} of ${questionCount}` : questionCount,
  ),
  column('Marks', ({ maxMarks }) => maxMarks),
];

function MarksBySection({ outline }: Pick<TestCheck, 'outline'>) {
  const { sections, questionCount } = outline;
  const counted = sumOf(sections, (section) => section.answerAny ?? section.questionCount);
  const total = {
    ...outline,
    name: 'Total',
    answerAny: counted < questionCount ? counted : undefined,
    isTotal: true,
  };
  const isTimed = sections.some(({ minutes }) => minutes);
  return (
    <DataTable<Row>
      label="Marks by section"
      rows={[...sections, total]}
      columns={isTimed ? [...COLUMNS, column('Minutes', ({ minutes }) => minutes)] : COLUMNS}
      keyOf={({ name, isTotal }) => (isTotal ? '' : name)}
    />
  );
}

function Drawing({ drawing }: Pick<TestCheck, 'drawing'>) {
  const filters = useFilters();
  return (
    <Alert color="orange" title="This may be drawn badly">
      <List size="sm" spacing="xs" listStyleType="none" p={0} className="breakable">
        {drawing.map(({ questionId, number, message }) => (
          <List.Item key={questionId + message}>
            <Anchor
              component={Link}
              to={filters.linkTo({ tab: '', question: questionId })}
              inherit
              c="inherit"
              fw={600}
              underline="always"
            >
              Question {number}
            </Anchor>
            : {message}
          </List.Item>
        ))}
      </List>
    </Alert>
  );
}

export function CheckTab({ item }: TestProps) {
  return (
    <Loaded query={useTestCheck(item.id)} what="the check" skeleton={<Skeleton h={240} maw="44rem" />}>
      {({ outline, problems, warnings, drawing }) => (
        <Stack gap="sm" maw="44rem">
          {problems.length > 0 ? (
            <Alert color="red" title={`${pluralize(problems.length, 'problem')} to mend before publishing`}>
              <Lines label="Problems" lines={problems} />
            </Alert>
          ) : (
            <Alert color="teal" title="Nothing in this test stands in the way of publishing" />
          )}
          <MarksBySection outline={outline} />
          {warnings.length > 0 && (
            <Alert color="orange" title={pluralize(warnings.length, 'warning')}>
              <Lines label="Warnings" lines={warnings} />
            </Alert>
          )}
          {drawing.length > 0 && <Drawing drawing={drawing} />}
        </Stack>
      )}
    </Loaded>
  );
}
