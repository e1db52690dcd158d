import { NativeSelect } from '@mantine/core';
import { KIND_NAMES } from '@/features/assessment/questions/kind-names';
import { AnswerFields } from './answer-fields';
import { choices } from './detail-fields';
import type { QuestionForm } from './question-form';
import { RichField } from './rich-field';

/** A question's kind, its text and its key. */
export function ContentFields({ form, isShuffled }: { form: QuestionForm; isShuffled: boolean }) {
  return (
    <>
      <NativeSelect label="Kind" data={choices(KIND_NAMES)} {...form.getInputProps('kind')} />
      <RichField form={form} field="text" label="Question" />
      <AnswerFields form={form} isShuffled={isShuffled} />
    </>
  );
}
