import { Button, Group, NativeSelect, Paper, SimpleGrid, Stack, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useDeferredValue, useState } from 'react';
import type { QuestionStatistics } from '#shared/api/grading-staff';
import type { StudioCourse } from '#shared/api/studio';
import type { BankQuestion } from '#shared/api/studio-banks';
import { api } from '../../../lib/api';
import { hasCode } from '../../../lib/api-error';
import { ConfirmDialog } from '../../../ui/confirm-dialog';
import { Facts } from '../../../ui/facts';
import { FormError } from '../../../ui/form-error';
import { DetailDrawer } from '../../../ui/staff/detail-drawer';
import { TwoColumns } from '../../../ui/two-columns';
import { ChooseFiles } from '../choose-files';
import { QuestionPreview } from '../preview/question';
import { refreshing } from '../queries';
import { Transfer } from '../uploads/transfer';
import { AnswerFields } from './answer-fields';
import { type QuestionForm, toQuestion, toValues } from './question-form';
import { KINDS, mistakeOf, rightOf } from './question-table';

const choices = (labels: Record<string, string>) =>
  Object.entries(labels)
    .map(([value, label]) => ({ value, label }))
    .toSorted((a, b) => Number(!!a.value) - Number(!!b.value));

/** A text in Markdown, which can be given a picture. */
function RichField({
  form,
  field,
  label,
}: {
  form: QuestionForm;
  field: 'text' | 'solution';
  label: string;
}) {
  const adding = useMutation({
    mutationFn: async (file: File) => api.studioBanks.addFigure(await new Transfer(file, 'picture').send()),
    onSuccess: ({ url }) =>
      form.setFieldValue(field, (text) => `${text}\n\n![Describe the picture here](${url})`.trim()),
  });
  return (
    <Stack gap={6}>
      <Textarea
        label={label}
        size="md"
        autosize
        minRows={2}
        required={field === 'text'}
        data-autofocus={field === 'text' || undefined}
        {...form.getInputProps(field)}
      />
      <ChooseFiles kinds={['picture']} w="fit-content" loading={adding.isPending} onPick={adding.mutate}>
        Add a picture to the {label.toLowerCase()}
      </ChooseFiles>
      <FormError error={adding.error} />
    </Stack>
  );
}

interface Props {
  course: StudioCourse;
  bankId: string;
  /** As it is in the bank now. Absent for a new one, and once someone else has reworded or removed it. */
  saved?: BankQuestion;
  statistics?: QuestionStatistics;
  onClose: () => void;
}

export function QuestionDrawer({ course, bankId, saved, statistics, onClose }: Props) {
  const [opened] = useState(saved);
  const form = useForm({ initialValues: toValues(opened) });
  const [told, setTold] = useState(false);
  const [asking, ask] = useState<'remove' | 'leave'>();
  const stamp = (told ? saved : opened)?.stamp;
  const save = useMutation({
    mutationFn: () =>
      refreshing(
        api.studioBanks.saveQuestion({ bankId, question: toQuestion(form.values), replaces: stamp }),
      ),
    onSuccess: () => onClose(),
    onError: (error) => hasCode(error, 'edit_conflict') && setTold(true),
  });
  const shown = toQuestion(useDeferredValue(form.values));
  const isQuiz = bankId !== course.id;
  const close = () => (form.isDirty() ? ask('leave') : onClose());
  const chapters = Object.fromEntries(course.chapters.map(({ id, name }) => [id, name]));

  return (
    <DetailDrawer title={opened ? 'Edit the question' : 'New question'} size="68rem" onClose={close}>
      <TwoColumns>
        <form onSubmit={form.onSubmit(() => save.mutate())}>
          <Stack gap="sm">
            <NativeSelect label="Kind" data={choices(KINDS)} {...form.getInputProps('kind')} />
            <RichField form={form} field="text" label="Question" />
            <AnswerFields form={form} />
            {isQuiz ? (
              <>
                <RichField form={form} field="solution" label="Solution" />
                <SimpleGrid cols={2} spacing="sm">
                  <NativeSelect
                    label="Level"
                    data={choices({ '': 'Both', 1: '1', 2: '2' })}
                    {...form.getInputProps('level')}
                  />
                  <NativeSelect
                    label="GATE marks"
                    data={choices({ '': '1', 2: '2' })}
                    {...form.getInputProps('marks')}
                  />
                </SimpleGrid>
              </>
            ) : (
              <NativeSelect
                label="Chapter to revise if it is missed"
                data={choices({ '': 'None', ...chapters })}
                {...form.getInputProps('chapterId')}
              />
            )}
            <FormError error={save.error} />
            <Group justify="space-between">
              <Button type="submit" loading={save.isPending}>
                {told ? `Save ${saved ? 'over theirs' : 'as a new question'}` : 'Save'}
              </Button>
              {opened && stamp && (
                <Button variant="light" onClick={() => ask('remove')}>
                  Remove
                </Button>
              )}
            </Group>
          </Stack>
        </form>
        <Stack gap="sm" pos="sticky" top={60}>
          <Paper withBorder p="md">
            <QuestionPreview title="Preview" question={shown} />
          </Paper>
          <Text size="sm" c="dimmed">
            Every text is Markdown, with TeX between dollar signs, as in $x^2$, and code in backticks.
          </Text>
          {statistics && (
            <Facts
              label="Statistics"
              rows={[
                ['Right', rightOf(statistics)],
                ['Left unanswered', String(statistics.left)],
                ['Commonest wrong answer', mistakeOf(statistics)],
              ]}
            />
          )}
        </Stack>
      </TwoColumns>
      {asking === 'leave' && (
        <ConfirmDialog
          title="Leave without saving?"
          text="What you have typed here is lost."
          yes="Leave"
          onConfirm={async () => onClose()}
          onClose={() => ask(undefined)}
        />
      )}
      {asking === 'remove' && stamp && (
        <ConfirmDialog
          title="Remove the question?"
          text="It is no longer asked once you publish. Past attempts keep it."
          yes="Remove"
          onConfirm={() => refreshing(api.studioBanks.removeQuestion({ bankId, stamp })).then(onClose)}
          onClose={() => ask(undefined)}
        />
      )}
    </DetailDrawer>
  );
}
