import { Checkbox, SimpleGrid, Text } from '@mantine/core';
import { Fragment, type ReactNode } from 'react';
import { MAX_TEST_MINUTES } from '#shared/assessment/grading/attempts';
import { sectionKey } from '#shared/assessment/tests/paper';
import { Panel } from '@/ui/staff/panel';
import type { StudioTest } from '../queries';
import { CountField, MarksField } from '../typed-fields';
import type { SettingsForm } from './form';

const KINDS = [
  ['single', 'One right option'],
  ['multiple', 'Several right options'],
  ['numeric', 'A number, and all others'],
] as const;

/** Rows of a name and two fields, under the fields' titles. */
function Grid({ titles, children }: { titles: [string, string]; children: ReactNode }) {
  return (
    <SimpleGrid
      spacing="xs"
      style={{ gridTemplateColumns: 'minmax(0, 1fr) 5rem 5rem', alignItems: 'center' }}
    >
      {['', ...titles].map((title) => (
        <Text key={title} size="sm" fw={600} aria-hidden>
          {title}
        </Text>
      ))}
      {children}
    </SimpleGrid>
  );
}

export function Marking({ form }: { form: SettingsForm }) {
  const { marking, partMarks } = form.values;
  return (
    <Panel title="Marking">
      <Grid titles={['Marks', 'Lost if wrong']}>
        {KINDS.map(([kind, name]) => {
          const field = (key: 'marks' | 'penalty') => ({
            value: marking[kind][key],
            onChange: (value: number) =>
              form.change('marking', { ...marking, [kind]: { ...marking[kind], [key]: value } }),
          });
          return (
            <Fragment key={kind}>
              <Text size="sm">{name}</Text>
              <MarksField aria-label={`${name}: marks`} min={0.01} {...field('marks')} />
              <MarksField aria-label={`${name}: lost if wrong`} {...field('penalty')} />
            </Fragment>
          );
        })}
      </Grid>
      <MarksField
        label="Part marks"
        description="For each right option, where only some of several are chosen and no wrong one."
        value={partMarks}
        onChange={(value) => form.change('partMarks', value)}
      />
      <Checkbox
        size="md"
        py={6}
        label="A question's own marks come first"
        description="A question of twice the marks then loses twice as much."
        {...form.flag('ownMarks')}
      />
    </Panel>
  );
}

export function SectionRules({
  form,
  sections,
}: {
  form: SettingsForm;
  sections: StudioTest['outline']['sections'];
}) {
  const rules = form.values.sections;
  if (sections.length === 0) return null;
  return (
    <Panel
      title="Sections"
      note="To time the sections, give every one its minutes. They are then sat in order, with no going back."
    >
      <Grid titles={['Answer any', 'Minutes']}>
        {sections.map(({ name, questionCount }) => {
          const rule = rules.find((each) => sectionKey(each.name) === sectionKey(name));
          const field = (key: 'answerAny' | 'minutes') => ({
            value: rule?.[key],
            onChange: (value?: number) =>
              form.change('sections', [
                ...rules.filter((each) => each !== rule),
                { ...rule, name, [key]: value },
              ]),
          });
          return (
            <Fragment key={name}>
              <Text size="sm" className="breakable">
                {name}
              </Text>
              <CountField
                aria-label={`${name}: answer any`}
                placeholder={`All ${questionCount}`}
                max={questionCount}
                {...field('answerAny')}
              />
              <CountField aria-label={`${name}: minutes`} max={MAX_TEST_MINUTES} {...field('minutes')} />
            </Fragment>
          );
        })}
      </Grid>
    </Panel>
  );
}
