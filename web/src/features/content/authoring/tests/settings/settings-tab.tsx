import { Button, Checkbox, NativeSelect, SimpleGrid, Stack, TextInput } from '@mantine/core';
import { useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { MAX_TEST_MINUTES } from '#shared/assessment/grading/attempts';
import { MAX_CHALLENGE_HOURS } from '#shared/assessment/tests/limits';
import { PRESETS } from '#shared/assessment/tests/presets';
import type { Pattern } from '#shared/assessment/tests/settings';
import type { TestFields } from '#shared/content/authoring/edits';
import { MAX_NAME_LENGTH } from '#shared/content/authoring/limits';
import { editorPath } from '@/features/content/catalog/studio-paths';
import { Panel } from '@/ui/staff/panel';
import { TwoColumns } from '@/ui/two-columns';
import { RemoveDialog } from '../../course/remove-dialog';
import { PaidCheckbox } from '../../paid-checkbox';
import { editCourse } from '../../queries';
import { SharedForm, useSharedForm } from '../../shared-form';
import { PATTERN_CHOICES } from '../patterns';
import type { TestProps } from '../queries';
import { CountField, TimeField } from '../typed-fields';
import type { SettingsForm } from './form';
import { ExtraTime, TieRules } from './lists';
import { Marking, SectionRules } from './marking';

function Basics({ form }: { form: SettingsForm }) {
  function applyPreset(pattern: Pattern) {
    for (const [field, value] of Object.entries({ ...PRESETS[pattern].settings, pattern }))
      form.change(field as keyof TestFields, value);
  }
  return (
    <Panel title="The test">
      <TextInput label="Name" required maxLength={MAX_NAME_LENGTH} {...form.text('name')} />
      <NativeSelect
        label="Pattern"
        description="Choosing one replaces the minutes, the calculator, the marking and the tie rules."
        data={PATTERN_CHOICES}
        value={form.values.pattern}
        onChange={({ currentTarget }) => applyPreset(currentTarget.value as Pattern)}
      />
      <CountField
        label="Minutes"
        required
        max={MAX_TEST_MINUTES}
        value={form.values.minutes}
        onChange={(minutes) => form.change('minutes', minutes ?? NaN)}
      />
      <div>
        <Checkbox size="md" py={10} label="Calculator" {...form.flag('calculator')} />
        <PaidCheckbox py={10} {...form.flag('paid')} />
      </div>
    </Panel>
  );
}

function Times({ form: { values, change } }: { form: SettingsForm }) {
  const time = (field: 'opensAt' | 'closesAt' | 'resultsAt') => ({
    value: values[field],
    onChange: (value: number | null) => change(field, value),
  });
  const note =
    values.closesAt === null
      ? 'Without a closing time it is always open, and each student sees their result and the keys at once.'
      : 'Nobody sees a mark or a key before the results.';
  return (
    <Panel title="Times, in IST" note={note}>
      <SimpleGrid cols={{ base: 1, xs: 2, md: 1, xl: 2 }} spacing="sm">
        <TimeField label="Opens" description="Empty for as soon as it is published" {...time('opensAt')} />
        <TimeField label="Closes" description="Empty for always open" {...time('closesAt')} />
        {(values.closesAt ?? values.resultsAt) !== null && (
          <TimeField label="Results" description="Empty for when it closes" {...time('resultsAt')} />
        )}
        <CountField
          label="Hours to challenge a key"
          description="From the results. 0 allows none."
          required
          min={0}
          max={MAX_CHALLENGE_HOURS}
          value={values.challengeHours}
          onChange={(hours) => change('challengeHours', hours ?? NaN)}
        />
      </SimpleGrid>
    </Panel>
  );
}

export function SettingsTab({ course, item, test }: TestProps) {
  const navigate = useNavigate();
  const [isRemoving, setRemoving] = useState(false);
  const form = useSharedForm(test.fields, (changes) =>
    editCourse(course.id, { type: 'test', id: item.id, ...changes }),
  );
  return (
    <Stack gap="xl">
      <SharedForm form={form}>
        <TwoColumns spacing="sm">
          <Stack gap="sm">
            <Basics form={form} />
            <Times form={form} />
            <ExtraTime form={form} />
          </Stack>
          <Stack gap="sm">
            <Marking form={form} />
            <SectionRules form={form} sections={test.outline.sections} />
            <TieRules form={form} />
          </Stack>
        </TwoColumns>
      </SharedForm>
      <Button variant="light" color="red" w="fit-content" onClick={() => setRemoving(true)}>
        Remove the test
      </Button>
      {isRemoving && (
        <RemoveDialog
          what="the test"
          thing={item}
          onRemoved={() => form.guard.leaveSaved(() => navigate(editorPath(course.id)))}
          onClose={() => setRemoving(false)}
        />
      )}
    </Stack>
  );
}
