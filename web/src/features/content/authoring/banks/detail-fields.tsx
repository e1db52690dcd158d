import { Button, NativeSelect, SimpleGrid, Text, TextInput } from '@mantine/core';
import { useState } from 'react';
import { MAX_LABEL_LENGTH, MAX_MARKS, QUESTION_LABELS } from '#shared/assessment/questions/question';
import { NumberField } from '@/ui/number-field';
import { labelsToChoices } from '@/ui/staff/choices';
import { LabelInput, LIBRARY_LABELS } from '../library/labels';
import type { QuestionForm } from './question-form';

/** The library has no levels, and its marks are only what a quiz starts from. */
export function MarksFields({ form, inLibrary }: { form: QuestionForm; inLibrary?: boolean }) {
  const amount = { min: 0, max: MAX_MARKS };
  return (
    <div>
      <SimpleGrid cols={inLibrary ? 2 : 3} spacing="sm" style={{ alignItems: 'end' }}>
        {!inLibrary && (
          <NativeSelect
            label="Level"
            data={labelsToChoices({ '': 'Both', 1: '1', 2: '2' })}
            {...form.getInputProps('level')}
          />
        )}
        <NumberField label="Marks" placeholder="1" {...amount} {...form.getInputProps('marks')} />
        <NumberField
          label="Lost if wrong"
          placeholder={form.values.kind === 'single' ? 'A third' : '0'}
          {...amount}
          {...form.getInputProps('negativeMarks')}
        />
      </SimpleGrid>
      <Text size="sm" c="dimmed" mt={4}>
        {inLibrary
          ? 'A quiz or a test takes these marks with the question, and can then change its own.'
          : 'These marks count at level 2 of a quiz that is marked as in GATE.'}
      </Text>
    </div>
  );
}

/** In a bank, hidden until the question has one of these labels or the author expands them. */
export function LabelFields({
  form,
  inLibrary = false,
  inTest = false,
}: {
  form: QuestionForm;
  inLibrary?: boolean;
  inTest?: boolean;
}) {
  const hasLabel = [...(inTest ? LIBRARY_LABELS : QUESTION_LABELS), 'year' as const, 'tags' as const].some(
    (field) => form.values[field],
  );
  const [isShown, show] = useState(inLibrary || hasLabel);
  if (!isShown) {
    return (
      <Button variant="default" w="fit-content" onClick={() => show(true)}>
        Add a topic, a year or a difficulty
      </Button>
    );
  }
  return (
    <SimpleGrid cols={2} spacing="sm">
      {LIBRARY_LABELS.map((field) => (
        <LabelInput key={field} field={field} subject={form.values.subject} {...form.getInputProps(field)} />
      ))}
      <NumberField label="Year" decimals={0} min={1900} max={2099} {...form.getInputProps('year')} />
      <TextInput label="Tags" placeholder="Separated by commas" {...form.getInputProps('tags')} />
      {!inLibrary && !inTest && (
        <TextInput label="Section" maxLength={MAX_LABEL_LENGTH} {...form.getInputProps('section')} />
      )}
    </SimpleGrid>
  );
}
