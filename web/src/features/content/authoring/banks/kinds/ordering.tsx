import { ActionIcon, Group, Textarea } from '@mantine/core';
import { IconArrowUp } from '@tabler/icons-react';
import { MAX_OPTIONS } from '#shared/assessment/grading/attempts';
import { blankOption } from '../question-values';
import type { FieldsProps, KindEditor } from './editor';
import { AddRow, RemoveRow, Rows } from './parts';

/** The items share the form's `options`, so that a choice can be made into an ordering. */
function Fields({ form }: FieldsProps) {
  const { options } = form.values;
  return (
    <Rows label="Items, in the right order. Students get them shuffled.">
      {options.map(({ id }, at) => (
        <Group key={id} gap={4} wrap="nowrap">
          <Textarea
            aria-label={`Item ${at + 1}`}
            placeholder={`Item ${at + 1}`}
            size="md"
            autosize
            flex={1}
            {...form.getInputProps(`options.${at}.text`)}
          />
          <ActionIcon
            aria-label={`Move item ${at + 1} up`}
            disabled={at === 0}
            onClick={() => form.reorderListItem('options', { from: at, to: at - 1 })}
          >
            <IconArrowUp size={18} />
          </ActionIcon>
          <RemoveRow
            label={`Remove item ${at + 1}`}
            disabled={options.length <= 2}
            onClick={() => form.removeListItem('options', at)}
          />
        </Group>
      ))}
      {options.length < MAX_OPTIONS && (
        <AddRow onClick={() => form.insertListItem('options', blankOption())}>Add an item</AddRow>
      )}
    </Rows>
  );
}

export const ordering: KindEditor = {
  Fields,
  toKey: ({ options }) => ({ items: options.map(({ text }) => text).filter((text) => text.trim()) }),
};
