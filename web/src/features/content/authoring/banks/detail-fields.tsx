import { Button, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { MAX_LABEL_LENGTH, MAX_MARKS, QUESTION_LABELS } from '#shared/assessment/questions/question';
import { NumberField } from '@/ui/number-field';
import type { QuestionForm } from './question-form';

const LABELS = {
  section: 'Section',
  subject: 'Subject',
  topic: 'Topic',
  difficulty: 'Difficulty',
  source: 'Source',
};

/** The entries of a select, with the empty one first. */
export const choices = (labels: Record<string, string>) =>
  Object.entries(labels)
    .map(([value, label]) => ({ value, label }))
    .toSorted((a, b) => Number(!!a.value) - Number(!!b.value));

export function MarksFields({ form }: { form: QuestionForm }) {
  const amount = { min: 0, max: MAX_MARKS };
  return (
    <div>
      <SimpleGrid cols={3} spacing="sm" style={{ alignItems: 'end' }}>
        <NativeSelect
          label="Level"
          data={choices({ '': 'Both', 1: '1', 2: '2' })}
          {...form.getInputProps('level')}
        />
        <NumberField label="Marks" placeholder="1" {...amount} {...form.getInputProps('marks')} />
        <NumberField
          label="Lost if wrong"
          placeholder={form.values.kind === 'single' ? 'A third' : '0'}
          {...amount}
          {...form.getInputProps('negativeMarks')}
        />
      </SimpleGrid>
      <Text size="sm" c="dimmed" mt={4}>
        These marks count at level 2 of a quiz that is marked as in GATE.
      </Text>
    </div>
  );
}

/** Hidden until the question has one of these labels, or the author expands them. */
export function LabelFields({ form }: { form: QuestionForm }) {
  const [isShown, show] = useState([...QUESTION_LABELS, 'year' as const].some((field) => form.values[field]));
  if (!isShown) {
    return (
      <Button variant="default" w="fit-content" onClick={() => show(true)}>
        Add a topic, a year or a difficulty
      </Button>
    );
  }
  return (
    <SimpleGrid cols={2} spacing="sm">
      {QUESTION_LABELS.map((field) => (
        <TextInput
          key={field}
          label={LABELS[field]}
          maxLength={MAX_LABEL_LENGTH}
          {...form.getInputProps(field)}
        />
      ))}
      <NumberField label="Year" decimals={0} min={1900} max={2099} {...form.getInputProps('year')} />
    </SimpleGrid>
  );
}
