import { ActionIcon, Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { MAX_TEST_MINUTES } from '#shared/assessment/grading/attempts';
import { MAX_LABEL_LENGTH } from '#shared/assessment/questions/question';
import { MAX_EXTRA_TIME_STUDENTS, MAX_TIE_BREAKS } from '#shared/assessment/tests/limits';
import type { TieBreak } from '#shared/assessment/tests/settings';
import { Panel } from '@/ui/staff/panel';
import { CountField } from '../typed-fields';
import type { SettingsForm } from './form';

const TIE_MEASURES = [
  { value: 'marks', label: 'Marks' },
  { value: 'errors', label: 'Errors' },
];

interface Props<Entry> {
  /** What one entry is called. */
  noun: string;
  entries: Entry[];
  blank: Entry;
  max: number;
  onChange: (entries: Entry[]) => void;
  children: (entry: Entry, set: (fields: Partial<Entry>) => void, label: string) => ReactNode;
}

function Entries<Entry>({ noun, entries, blank, max, onChange, children }: Props<Entry>) {
  return (
    <>
      {[...entries.entries()].map(([at, entry]) => (
        <Group key={at} gap={6} wrap="nowrap" align="start">
          {children(
            entry,
            (fields) => onChange(entries.with(at, { ...entry, ...fields })),
            `${noun} ${at + 1}`,
          )}
          <ActionIcon
            aria-label={`Remove ${noun} ${at + 1}`}
            onClick={() => onChange(entries.toSpliced(at, 1))}
          >
            <IconX size={20} />
          </ActionIcon>
        </Group>
      ))}
      {entries.length < max && (
        <Button variant="default" w="fit-content" onClick={() => onChange([...entries, blank])}>
          Add a {noun}
        </Button>
      )}
    </>
  );
}

export function TieRules({ form: { values, change } }: { form: SettingsForm }) {
  return (
    <Panel
      title="Ties"
      note="Equal totals are settled in this order: by more marks, or by fewer errors for each right answer, overall or in the sections and subjects whose names hold that word. Those still level share a rank."
    >
      <Entries<TieBreak>
        noun="tie rule"
        entries={values.tieBreaks}
        blank={{ by: 'marks' }}
        max={MAX_TIE_BREAKS}
        onChange={(rules) => change('tieBreaks', rules)}
      >
        {({ by, subject = '' }, set, label) => (
          <>
            <NativeSelect
              aria-label={`The measure of ${label}`}
              flex="none"
              data={TIE_MEASURES}
              value={by}
              onChange={({ currentTarget }) => set({ by: currentTarget.value as TieBreak['by'] })}
            />
            <TextInput
              aria-label={`The subject of ${label}`}
              placeholder="Overall"
              flex={1}
              maxLength={MAX_LABEL_LENGTH}
              value={subject}
              onChange={({ currentTarget }) => set({ subject: currentTarget.value })}
            />
          </>
        )}
      </Entries>
    </Panel>
  );
}

export function ExtraTime({ form: { values, change } }: { form: SettingsForm }) {
  return (
    <Panel
      title="Extra time"
      note="Name each student by the e-mail address or mobile number of their account, and give their extra minutes. They may write past the close, and the results wait for them."
    >
      <Entries
        noun="student"
        entries={values.extraTime}
        blank={{ contact: '', minutes: 60 }}
        max={MAX_EXTRA_TIME_STUDENTS}
        onChange={(grants) => change('extraTime', grants)}
      >
        {({ contact, minutes }, set, label) => (
          <>
            <TextInput
              aria-label={`The e-mail or mobile of ${label}`}
              placeholder="E-mail or mobile"
              required
              flex={1}
              maxLength={254}
              autoComplete="off"
              value={contact}
              onChange={({ currentTarget }) => set({ contact: currentTarget.value })}
            />
            <CountField
              aria-label={`The extra minutes of ${label}`}
              required
              w="4.5rem"
              max={MAX_TEST_MINUTES}
              value={minutes}
              onChange={(value) => set({ minutes: value ?? NaN })}
            />
          </>
        )}
      </Entries>
    </Panel>
  );
}
