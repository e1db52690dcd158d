import { Skeleton, Stack, Text } from '@mantine/core';
import type { BatchDate } from '#shared/teaching/batches/fields';
import type { DatedCourse, StaffBatch } from '#shared/teaching/batches/staff-api';
import { RECORDINGS_CHAPTER } from '#shared/teaching/classes/rules';
import { DAY } from '#shared/time';
import { useDates } from '@/features/teaching/classes/staff/queries';
import { readTyped, writeTime } from '@/features/teaching/classes/staff/typed-times';
import { formatDateTime } from '@/lib/format';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { Loaded } from '@/ui/loaded';
import { type Column, DataTable } from '@/ui/staff/data-table';
import type { Field } from '@/ui/staff/forms/fields';
import { FormButton } from '@/ui/staff/forms/form-button';
import { Panel } from '@/ui/staff/panel';

interface Row extends BatchDate {
  id: string;
  name: string;
  /** Present for a test. */
  window?: { opensAt?: number; closesAt?: number };
  isFree?: boolean;
  /** A test without a date of its own opens with its chapter. */
  chapterOpensAt?: number;
}

const saveDates = (id: string, dates: (BatchDate & { id: string })[]) =>
  saveAndRefetch(staffApi.batchesStaff.setDates({ id, dates }));

function describeDates({ opensAt, dueAt, window, chapterOpensAt }: Row) {
  const opens = Math.max(opensAt ?? chapterOpensAt ?? 0, window?.opensAt ?? 0);
  return [
    opens ? `Opens ${formatDateTime(opens)}` : 'Open',
    dueAt && `Due ${formatDateTime(dueAt)}`,
    window?.closesAt && `Closes ${formatDateTime(window.closesAt)}`,
  ].filter(Boolean);
}

function DateButton({ batchId, row }: { batchId: string; row: Row }) {
  const opens: Field = {
    name: 'opensAt',
    label: 'Opens (IST)',
    kind: 'datetime-local',
    optional: true,
    hint: row.window ? 'Without it, the test opens with its chapter.' : 'Without it, the chapter is open.',
  };
  const due: Field = {
    name: 'dueAt',
    label: 'Due (IST)',
    kind: 'datetime-local',
    optional: true,
    hint: 'It can still be taken afterwards, and counts as missed until then.',
  };
  const notes = [
    row.isFree && 'Its free parts stay open to visitors.',
    row.window?.closesAt && "The test's own window, which an author sets, holds for this batch too.",
  ];
  return (
    <FormButton
      label="Set"
      about={row.name}
      text={notes.find((note) => typeof note === 'string')}
      fields={row.window ? [opens, due] : [opens]}
      initial={{ opensAt: writeTime(row.opensAt), dueAt: writeTime(row.dueAt) }}
      save={async ({ opensAt, dueAt }: { opensAt?: string; dueAt?: string }) =>
        saveDates(batchId, [
          { id: row.id, opensAt: readTyped('opensAt', opensAt), dueAt: readTyped('dueAt', dueAt) },
        ])
      }
    />
  );
}

function SpreadButton({ batch, course }: { batch: StaffBatch; course: DatedCourse }) {
  const daysThatFit = Math.floor((batch.endsAt - batch.startsAt) / DAY / course.chapters.length);
  async function save({ opensAt, days }: { opensAt: string; days: number }) {
    const first = readTyped('opensAt', opensAt);
    await saveDates(
      batch.id,
      course.chapters
        .filter(({ name }) => name !== RECORDINGS_CHAPTER)
        .map(({ id }, at) => ({ id, opensAt: first + at * days * DAY })),
    );
  }
  return (
    <FormButton
      label="Open one by one"
      about={course.name}
      text="This replaces the date of every chapter of the course, except that of class recordings."
      fields={[
        { name: 'opensAt', label: 'The first chapter opens (IST)', kind: 'datetime-local' },
        { name: 'days', label: 'Days between chapters', kind: 'number' },
      ]}
      initial={{ opensAt: writeTime(batch.startsAt), days: Math.max(1, Math.min(7, daysThatFit)) }}
      save={save}
    />
  );
}

function CourseDates({ batch, course }: { batch: StaffBatch; course: DatedCourse }) {
  const rows = course.chapters.flatMap((chapter): Row[] => [
    chapter,
    ...chapter.tests.map((test) => ({ ...test, chapterOpensAt: chapter.opensAt })),
  ]);
  const columns: Column<Row>[] = [
    {
      title: 'Chapter or test',
      cell: ({ name, window }) => (
        <Text size="sm" fw={window ? 400 : 600} pl={window && 'md'} className="breakable">
          {name}
        </Text>
      ),
    },
    {
      title: 'For this batch',
      cell: (row) => describeDates(row).map((line) => <div key={line}>{line}</div>),
    },
    { title: 'Dates', cell: (row) => <DateButton batchId={batch.id} row={row} />, numeric: true },
  ];
  return (
    <Panel
      title={course.name}
      aside={course.chapters.length > 1 && <SpreadButton batch={batch} course={course} />}
    >
      <DataTable label={`Dates in ${course.name}`} rows={rows} columns={columns} keyOf={({ id }) => id} />
    </Panel>
  );
}

export function DatesTab({ batch }: { batch: StaffBatch }) {
  return (
    <Loaded query={useDates(batch.id)} what="the dates" skeleton={<Skeleton h={260} />}>
      {({ courses }) => (
        <Stack>
          <Text size="sm" c="dimmed">
            Members cannot open a chapter or a test before its date. Other students are not held back.
          </Text>
          {courses.map((course) => (
            <CourseDates key={course.id} batch={batch} course={course} />
          ))}
        </Stack>
      )}
    </Loaded>
  );
}
