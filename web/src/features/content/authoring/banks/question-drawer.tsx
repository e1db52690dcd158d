import { Alert, Button, Group, NativeSelect, Paper, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useDeferredValue, useState } from 'react';
import type { QuestionStatistics } from '#shared/assessment/grading/staff-api';
import { questionTexts } from '#shared/assessment/questions/question';
import type { StudioCourse } from '#shared/content/authoring/api';
import type { BankQuestion } from '#shared/content/authoring/banks-api';
import { findRenderProblems } from '#shared/text/render-problems';
import { QuestionPreview } from '@/features/assessment/questions/question-preview';
import { api } from '@/lib/api';
import { hasCode } from '@/lib/api-error';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Facts } from '@/ui/facts';
import { FormError } from '@/ui/form-error';
import { DetailDrawer } from '@/ui/staff/detail-drawer';
import { useUnsavedGuard } from '@/ui/staff/use-unsaved-guard';
import { TwoColumns } from '@/ui/two-columns';
import { Lines } from '../lines';
import { withStudioRefetch } from '../queries';
import { ContentFields } from './content-fields';
import { choices, LabelFields, MarksFields } from './detail-fields';
import { toQuestion, toValues } from './question-form';
import { describeCommonMistake, describeCorrectShare } from './question-table';
import { FORMAT_HELP, RichField } from './rich-field';

interface Props {
  course: StudioCourse;
  bankId: string;
  isShuffled: boolean;
  /** The stored question. Absent for a new question, or once someone else has reworded or removed it. */
  saved?: BankQuestion;
  statistics?: QuestionStatistics;
  onClose: () => void;
}

export function QuestionDrawer({ course, bankId, isShuffled, saved, statistics, onClose }: Props) {
  const [opened] = useState(saved);
  const [initialValues] = useState(() => toValues(opened));
  const form = useForm({ initialValues });
  const [told, setTold] = useState(false);
  const [isRemoving, setRemoving] = useState(false);
  const guard = useUnsavedGuard(form.isDirty());
  const stamp = (told ? saved : opened)?.stamp;
  const save = useMutation({
    mutationFn: () =>
      withStudioRefetch(
        api.studioBanks.saveQuestion({ bankId, question: toQuestion(form.values), replaces: stamp }),
      ),
    onSuccess: () => guard.leaveSaved(onClose),
    onError: (error) => hasCode(error, 'edit_conflict') && setTold(true),
  });
  const shown = toQuestion(useDeferredValue(form.values));
  const faults = questionTexts(shown).flatMap(findRenderProblems);
  const isQuiz = bankId !== course.id;
  const chapters = Object.fromEntries(course.chapters.map(({ id, name }) => [id, name]));

  return (
    <DetailDrawer
      title={opened ? 'Edit the question' : 'New question'}
      size="68rem"
      onClose={() => guard.leave(onClose)}
    >
      <TwoColumns>
        <form onSubmit={form.onSubmit(() => save.mutate())}>
          <Stack gap="sm">
            <ContentFields form={form} isShuffled={isShuffled} />
            {isQuiz ? (
              <>
                <RichField form={form} field="solution" label="Solution" />
                <MarksFields form={form} />
              </>
            ) : (
              <NativeSelect
                label="Chapter to revise if it is missed"
                data={choices({ '': 'None', ...chapters })}
                {...form.getInputProps('chapterId')}
              />
            )}
            <LabelFields form={form} />
            <FormError error={save.error} />
            <Group justify="space-between">
              <Button type="submit" loading={save.isPending}>
                {told ? `Save ${saved ? 'over theirs' : 'as a new question'}` : 'Save'}
              </Button>
              {opened && stamp && (
                <Button variant="light" onClick={() => setRemoving(true)}>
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
          {faults.length > 0 && (
            <Alert color="orange" title="This will not be drawn as it is meant">
              <Lines label="Warnings" lines={faults} />
            </Alert>
          )}
          <Text size="sm" c="dimmed">
            {FORMAT_HELP[shown.format ?? 'plain']}
          </Text>
          {statistics && (
            <Facts
              label="Statistics"
              rows={[
                ['Right', describeCorrectShare(statistics)],
                ['Left unanswered', String(statistics.left)],
                ['Commonest wrong answer', describeCommonMistake(statistics, shown.format)],
              ]}
            />
          )}
        </Stack>
      </TwoColumns>
      {guard.question}
      {isRemoving && stamp && (
        <ConfirmDialog
          title="Remove the question?"
          text="It is no longer asked once you publish. Past attempts keep it."
          yes="Remove"
          onConfirm={() =>
            withStudioRefetch(api.studioBanks.removeQuestion({ bankId, stamp })).then(() =>
              guard.leaveSaved(onClose),
            )
          }
          onClose={() => setRemoving(false)}
        />
      )}
    </DetailDrawer>
  );
}
