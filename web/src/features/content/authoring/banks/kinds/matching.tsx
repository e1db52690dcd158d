import { Group, Text, Textarea } from '@mantine/core';
import { MAX_OPTIONS } from '#shared/assessment/grading/attempts';
import { blankPair } from '../question-values';
import type { FieldsProps, KindEditor } from './editor';
import { AddRow, RemoveRow, Rows } from './parts';

function Fields({ form }: FieldsProps) {
  const { pairs, spareChoices } = form.values;
  const field = (label: string, path: string) => (
    <Textarea
      aria-label={label}
      placeholder={label}
      size="md"
      autosize
      flex={1}
      {...form.getInputProps(path)}
    />
  );
  return (
    <Rows label="Items, each beside its match. Students get the matches shuffled.">
      {pairs.map(({ id }, at) => (
        <Group key={id} gap={6} wrap="nowrap">
          {field(`Item ${at + 1}`, `pairs.${at}.left`)}
          {field(`Match ${at + 1}`, `pairs.${at}.right`)}
          <RemoveRow
            label={`Remove pair ${at + 1}`}
            disabled={pairs.length <= 2}
            onClick={() => form.removeListItem('pairs', at)}
          />
        </Group>
      ))}
      {spareChoices.map(({ id }, at) => (
        <Group key={id} gap={6} wrap="nowrap">
          <Text flex={1} size="sm" c="dimmed" ta="right">
            Matches no item
          </Text>
          {field(`Spare ${at + 1}`, `spareChoices.${at}.right`)}
          <RemoveRow
            label={`Remove spare choice ${at + 1}`}
            onClick={() => form.removeListItem('spareChoices', at)}
          />
        </Group>
      ))}
      {pairs.length + spareChoices.length < MAX_OPTIONS && (
        <Group gap="xs">
          <AddRow onClick={() => form.insertListItem('pairs', blankPair())}>Add a pair</AddRow>
          <AddRow onClick={() => form.insertListItem('spareChoices', blankPair())}>Add a spare choice</AddRow>
        </Group>
      )}
    </Rows>
  );
}

export const matching: KindEditor = {
  Fields,
  toKey: ({ pairs, spareChoices }) => ({
    pairs: pairs.flatMap(({ left, right }) => (left.trim() ? { left, right } : [])),
    spareChoices: [...pairs, ...spareChoices].flatMap(({ left, right }) =>
      right.trim() && !left.trim() ? right : [],
    ),
  }),
};
