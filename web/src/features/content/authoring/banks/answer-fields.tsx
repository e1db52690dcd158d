import {
  ActionIcon,
  Button,
  Checkbox,
  Group,
  Input,
  Radio,
  SimpleGrid,
  Stack,
  Textarea,
} from '@mantine/core';
import { IconX } from '@tabler/icons-react';
import { MAX_OPTIONS } from '#shared/assessment/grading/attempts';
import { letterAt } from '#shared/assessment/questions/keys';
import { NumberField } from '@/ui/number-field';
import { OtherKeys } from './other-keys';
import { blankOption, type QuestionForm } from './question-form';

function Options({ form }: { form: QuestionForm }) {
  const { kind, options, marksToAll } = form.values;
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
    <Stack gap={6}>
      <Input.Label labelElement="div" size="md">
        Options, with the right {kind === 'single' ? 'one' : 'ones'} ticked
      </Input.Label>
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
            <ActionIcon
              aria-label={`Remove option ${letter}`}
              disabled={options.length <= 2}
              onClick={() => form.removeListItem('options', at)}
            >
              <IconX size={18} />
            </ActionIcon>
          </Group>
        );
      })}
      {options.length < MAX_OPTIONS && (
        <Button
          variant="default"
          w="fit-content"
          onClick={() => form.insertListItem('options', blankOption())}
        >
          Add an option
        </Button>
      )}
    </Stack>
  );
}

export function AnswerFields({ form, isShuffled }: { form: QuestionForm; isShuffled: boolean }) {
  const { kind, marksToAll, keepOrder } = form.values;
  const tickOf = (field: 'marksToAll' | 'keepOrder') => form.getInputProps(field, { type: 'checkbox' });
  return (
    <>
      {kind !== 'numeric' && <Options form={form} />}
      {kind === 'numeric' && !marksToAll && (
        <SimpleGrid cols={2} spacing="sm">
          <NumberField label="Answer" required {...form.getInputProps('least')} />
          <NumberField label="Up to" placeholder="For a range" {...form.getInputProps('greatest')} />
        </SimpleGrid>
      )}
      {!marksToAll && <OtherKeys form={form} />}
      <Checkbox size="md" py={6} label="Marks to all, whether or not they answer" {...tickOf('marksToAll')} />
      {kind !== 'numeric' && (isShuffled || keepOrder) && (
        <Checkbox size="md" py={6} label="Keep the options in this order" {...tickOf('keepOrder')} />
      )}
    </>
  );
}
