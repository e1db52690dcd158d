import { Checkbox, Textarea } from '@mantine/core';
import type { FieldsProps, KindEditor } from './editor';

function Fields({ form }: FieldsProps) {
  if (form.values.marksToAll) return null;
  return (
    <>
      <Textarea
        label="Right spellings, one on each line"
        description="Only these are right. List 4, 4.0 and four if you accept them all."
        size="md"
        autosize
        minRows={2}
        required
        autoCorrect="off"
        autoCapitalize="none"
        {...form.getInputProps('spellings')}
      />
      <Checkbox
        size="md"
        py={6}
        label="Capital letters matter"
        {...form.getInputProps('caseSensitive', { type: 'checkbox' })}
      />
    </>
  );
}

export const short: KindEditor = {
  Fields,
  toKey: ({ spellings, caseSensitive }) => ({
    spellings: spellings.split('\n').filter((line) => line.trim()),
    caseSensitive,
  }),
};
