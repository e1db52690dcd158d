import { ActionIcon, Button, Checkbox, Group, Radio, Text } from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { letterAt } from '#shared/assessment/questions/keys';
import { MAX_KEYS } from '#shared/assessment/questions/question';
import { NumberField } from '@/ui/number-field';
import { blankKey, type QuestionForm } from './question-form';

interface Props {
  form: QuestionForm;
  place: number;
}

function Ticks({ form, place }: Props) {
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

function Range({ form, place }: Props) {
  return (
    <>
      <NumberField
        aria-label="From"
        placeholder="Answer"
        required
        flex={1}
        {...form.getInputProps(`otherKeys.${place}.least`)}
      />
      <NumberField
        aria-label="To"
        placeholder="Up to"
        flex={1}
        {...form.getInputProps(`otherKeys.${place}.greatest`)}
      />
    </>
  );
}

/** The answers that are right besides the first, as when examiners publish "A or C". */
export function OtherKeys({ form }: { form: QuestionForm }) {
  const { kind, otherKeys } = form.values;
  const Fields = kind === 'numeric' ? Range : Ticks;
  return (
    <>
      {otherKeys.map(({ id }, place) => (
        <Group
          key={id}
          component="fieldset"
          aria-label={`Also accepted ${place + 1}`}
          gap="xs"
          wrap="nowrap"
          bd={0}
          m={0}
          p={0}
        >
          <Text fw={600}>Or</Text>
          <Fields form={form} place={place} />
          <ActionIcon aria-label="Do not accept this" onClick={() => form.removeListItem('otherKeys', place)}>
            <IconX size={18} />
          </ActionIcon>
        </Group>
      ))}
      {otherKeys.length < MAX_KEYS - 1 && (
        <Button
          variant="default"
          w="fit-content"
          onClick={() => form.insertListItem('otherKeys', blankKey())}
        >
          Accept another answer too
        </Button>
      )}
    </>
  );
}
