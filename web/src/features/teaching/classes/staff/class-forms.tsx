import { Text } from '@mantine/core';
import { useState } from 'react';
import { readDateTime } from '#shared/assessment/tests/typed-values';
import { readLastDay } from '#shared/commerce/products/typed-values';
import { pluralize } from '#shared/pluralize';
import type { StaffBatch } from '#shared/teaching/batches/staff-api';
import { JOIN_LEAD, MAX_SERIES_CLASSES, weekdayOf, weeklyStarts } from '#shared/teaching/classes/rules';
import type { StaffClass } from '#shared/teaching/classes/staff-api';
import { MINUTE } from '#shared/time';
import { readLink } from '#shared/typed-link';
import { formatDay } from '@/lib/format';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import type { Field, Values } from '@/ui/staff/forms/fields';
import { FormDialog } from '@/ui/staff/forms/fields-form';
import { readTyped, writeTime } from './typed-times';

interface TypedClass {
  title: string;
  link: string;
  startsAt: string;
  minutes: number;
}

interface TypedSeries extends TypedClass {
  isWeekly: boolean;
  weekdays?: string[];
  until?: string;
}

const WEEKDAYS = ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'].map((label, at) => ({
  label,
  value: String((at + 1) % 7),
}));

const CLASS_FIELDS: Field[] = [
  { name: 'title', label: 'Title' },
  {
    name: 'link',
    label: 'Zoom, Meet or YouTube link',
    hint: `Only members get it, from ${JOIN_LEAD / MINUTE} minutes before the start.`,
  },
  { name: 'startsAt', label: 'Starts (IST)', kind: 'datetime-local' },
  { name: 'minutes', label: 'Minutes', kind: 'number' },
];

const isShown = ({ isWeekly }: Values) => !!isWeekly;

const SERIES_FIELDS: Field[] = [
  { name: 'isWeekly', label: 'Repeat weekly', kind: 'switch' },
  {
    name: 'weekdays',
    label: 'On',
    kind: 'several',
    choices: WEEKDAYS,
    hint: "With none ticked, on the start's weekday.",
    isShown,
  },
  {
    name: 'until',
    label: 'Last day',
    kind: 'date',
    optional: true,
    hint: "By default, the batch's.",
    isShown,
  },
];

/** A whole invitation may be pasted, and its first address is the meeting's. */
const linkIn = (typed: string) => /https:\/\/\S+/.exec(typed)?.[0] ?? readLink(typed.trim()) ?? typed;

const readClass = ({ title, link, startsAt, minutes }: TypedClass) => ({
  title,
  minutes,
  link: linkIn(link),
  startsAt: readTyped('startsAt', startsAt),
});

const daysOf = (start: number, typed: string[] = []) =>
  typed.length > 0 ? typed.map(Number) : [weekdayOf(start)];

function SeriesNote({ values, endsAt }: { values: Values; endsAt: number }) {
  const { isWeekly, startsAt, weekdays, until = '' } = values as unknown as TypedSeries;
  const start = readDateTime(startsAt);
  if (!isWeekly || !start) return null;
  const starts = weeklyStarts(
    start,
    daysOf(start, weekdays),
    Math.min(readLastDay(until) ?? Infinity, endsAt),
  );
  const first = starts[0];
  const last = starts[MAX_SERIES_CLASSES - 1] ?? starts.at(-1);
  if (!first || !last) return null;
  return (
    <Text component="output" size="sm" fw={600}>
      {starts.length > MAX_SERIES_CLASSES
        ? `A series has ${MAX_SERIES_CLASSES} classes at most, so end this one by ${formatDay(last)}.`
        : `${pluralize(starts.length, 'class', 'classes')}, from ${formatDay(first)} to ${formatDay(last)}.`}
    </Text>
  );
}

export interface ClassFormProps {
  batch: StaffBatch;
  onClose: () => void;
}

/** `like` is the latest class, whose link and length a teacher usually keeps. */
export function ScheduleDialog({ batch, like, onClose }: ClassFormProps & { like?: StaffClass }) {
  const [seriesId] = useState(() => crypto.randomUUID());
  async function save({ isWeekly, weekdays, until, ...typed }: TypedSeries) {
    const fields = readClass(typed);
    const series = isWeekly && {
      weekdays: daysOf(fields.startsAt, weekdays),
      until: readTyped('until', until, readLastDay),
    };
    await saveAndRefetch(
      staffApi.classesStaff.scheduleClasses({ ...fields, ...series, id: batch.id, seriesId }),
    );
  }
  return (
    <FormDialog
      title="Schedule a class"
      fields={[...CLASS_FIELDS, ...SERIES_FIELDS]}
      initial={{ link: like?.link, minutes: like?.minutes ?? 60 }}
      renderNote={(values) => <SeriesNote values={values} endsAt={batch.endsAt} />}
      submit="Schedule"
      save={save}
      onClose={onClose}
    />
  );
}

interface ChangeProps extends ClassFormProps {
  live: StaffClass;
  /** How many classes of its series follow it. */
  laterCount: number;
}

const followingField = (laterCount: number, hint?: string): Field[] =>
  laterCount > 0
    ? [
        {
          name: 'following',
          label: `Also the ${pluralize(laterCount, 'later class', 'later classes')}`,
          kind: 'switch',
          hint,
        },
      ]
    : [];

export function ChangeDialog({ batch, live, laterCount, onClose }: ChangeProps) {
  const save = async ({ following, ...typed }: TypedClass & { following?: boolean }) =>
    saveAndRefetch(
      staffApi.classesStaff.changeClass({
        ...readClass(typed),
        following,
        id: batch.id,
        classId: live.id,
        revision: live.revision,
      }),
    );
  return (
    <FormDialog
      title="Move or change the class"
      text="If you move it, its members are told."
      fields={[
        ...CLASS_FIELDS,
        ...followingField(laterCount, 'They get this title, link and length, and move by as much.'),
      ]}
      initial={{ ...live, startsAt: writeTime(live.startsAt) }}
      save={save}
      onClose={onClose}
    />
  );
}

export function CancelDialog({
  batch,
  live,
  laterCount,
  isOver,
  onClose,
}: ChangeProps & { isOver: boolean }) {
  const reason: Field = { name: 'reason', label: 'Reason', optional: true, hint: 'The members see it.' };
  return (
    <FormDialog
      title={`Cancel ${live.title}`}
      text={`${isOver ? 'It will count for nobody’s attendance.' : 'Its members are told.'} This cannot be undone.`}
      fields={isOver ? [] : [reason, ...followingField(laterCount)]}
      submit="Cancel the class"
      save={(typed: { reason?: string; following?: boolean }) =>
        saveAndRefetch(
          staffApi.classesStaff.cancelClass({
            ...typed,
            id: batch.id,
            classId: live.id,
            revision: live.revision,
          }),
        )
      }
      onClose={onClose}
    />
  );
}
