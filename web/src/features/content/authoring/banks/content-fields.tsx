import { Checkbox, NativeSelect } from '@mantine/core';
import { KIND_NAMES } from '@/features/assessment/questions/kind-names';
import { labelsToChoices } from '@/ui/staff/choices';
import { KIND_EDITORS } from './kinds';
import { PassageField } from './passage-field';
import type { QuestionForm } from './question-form';
import { RichField } from './rich-field';

/** A question's kind, its passage, its text and its key. */
export function ContentFields({ form, isShuffled }: { form: QuestionForm; isShuffled: boolean }) {
  const { Fields } = KIND_EDITORS[form.values.kind];
  return (
    <>
      <NativeSelect label="Kind" data={labelsToChoices(KIND_NAMES)} {...form.getInputProps('kind')} />
      <PassageField form={form} />
      <RichField form={form} field="text" label="Question" />
      <Fields form={form} isShuffled={isShuffled} />
      <Checkbox
        size="md"
        py={6}
        label="Marks to all, whether or not they answer"
        {...form.getInputProps('marksToAll', { type: 'checkbox' })}
      />
    </>
  );
}
