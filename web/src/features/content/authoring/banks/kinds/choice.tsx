import { Checkbox, Group, Radio, Textarea } from '@mantine/core';
import { MAX_OPTIONS } from '#shared/assessment/grading/attempts';
import { letterAt } from '#shared/assessment/questions/keys';
import { OtherKeys, type OtherKeyProps } from '../other-keys';
import { blankOption } from '../question-values';
import type { FieldsProps, KindEditor } from './editor';
import { AddRow, RemoveRow, Rows } from './parts';

function Ticks({ form, place }: OtherKeyProps) {
  const { kind, options, otherKeys } = form.values;
  const { id: name, optionIds = [] } = otherKeys[place] ?? {};
  const Tick = kind === 'single' ? Radio : Checkbox;
  const toggled = (id: string) =>
    optionIds.includes(id) ? optionIds.filter((each) => each !== id) : [...optionIds, id];
  return (
    <Group gap="md" flex={1}>
      {options.map(({ id }, at) => (
        <Tick
          key={id}
          size="md"
          py={10}
          color="teal"
          name={name}
          label={letterAt(at)}
          checked={optionIds.includes(id)}
          onChange={() =>
            form.setFieldValue(`otherKeys.${place}.optionIds`, kind === 'single' ? [id] : toggled(id))
          }
        />
      ))}
    </Group>
  );
}

function Fields({ form, isShuffled }: FieldsProps) {
  const { kind, options, marksToAll, keepOrder } = form.values;
  const Tick = kind === 'single' ? Radio : Checkbox;
  const tick = (place: number) =>
    form.setFieldValue(
      'options',
      options.map((option, at) => ({
        ...option,
        correct: kind === 'single' ? at === place : option.correct !== (at === place),
      })),
    );
  return (
    <>
      <Rows label={`Options, with the right ${kind === 'single' ? 'one' : 'ones'} ticked`}>
        {options.map(({ id, correct }, at) => {
          const letter = letterAt(at);
          return (
            <Group key={id} gap="xs" wrap="nowrap">
              <Tick
                size="md"
                color="teal"
                name="right"
                aria-label={`${letter} is right`}
                checked={correct && !marksToAll}
                disabled={marksToAll}
                onChange={() => tick(at)}
              />
              <Textarea
                aria-label={`Option ${letter}`}
                placeholder={`Option ${letter}`}
                size="md"
                autosize
                flex={1}
                {...form.getInputProps(`options.${at}.text`)}
              />
              <RemoveRow
                label={`Remove option ${letter}`}
                disabled={options.length <= 2}
                onClick={() => form.removeListItem('options', at)}
              />
            </Group>
          );
        })}
        {options.length < MAX_OPTIONS && (
          <AddRow onClick={() => form.insertListItem('options', blankOption())}>Add an option</AddRow>
        )}
      </Rows>
      {!marksToAll && <OtherKeys form={form} Fields={Ticks} />}
      {(isShuffled || keepOrder) && (
        <Checkbox
          size="md"
          py={6}
          label="Keep the options in this order"
          {...form.getInputProps('keepOrder', { type: 'checkbox' })}
        />
      )}
    </>
  );
}

export const choice: KindEditor = {
  Fields,
  toKey({ options, otherKeys }) {
    const isTicked = (id: string) => otherKeys.some(({ optionIds }) => optionIds.includes(id));
    const offered = options.filter(({ id, text, correct }) => text.trim() || correct || isTicked(id));
    return {
      options: offered.map(({ text, correct }) => ({ text, correct })),
      alsoAccepted: otherKeys
        .map(({ optionIds }) => ({
          options: offered.flatMap(({ id }, at) => (optionIds.includes(id) ? at : [])),
        }))
        .filter((key) => key.options.length > 0),
    };
  },
};
