import { Alert, Button, Group, Paper, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useDeferredValue, useState } from 'react';
import type { EditedQuestion, SaveAs } from '#shared/assessment/questions/edited-question';
import { questionTexts } from '#shared/assessment/questions/question';
import { findRenderProblems } from '#shared/text/render-problems';
import { QuestionPreview } from '@/features/assessment/questions/question-preview';
import { hasCode } from '@/lib/api-error';
import { FormError } from '@/ui/form-error';
import { TwoColumns } from '@/ui/two-columns';
import { Lines } from '../lines';
import { ContentFields } from './content-fields';
import { type QuestionForm, toQuestion, toValues } from './question-form';
import { FORMAT_HELP } from './rich-field';
import { TranslationFields } from './translation-fields';

export interface SaveRequest {
  question: EditedQuestion;
  as: SaveAs;
  /** The author has been told of someone else's change, and saves all the same. */
  overwrites: boolean;
}

interface Props {
  form: QuestionForm;
  /** The question as it was opened. Absent for a new one. */
  opened?: EditedQuestion;
  /** Whether someone else has removed it since. */
  isGone: boolean;
  isShuffled?: boolean;
  /** What the question is worth in its test. The preview otherwise shows a quiz's marks. */
  worthOf?: (question: EditedQuestion) => { right: number; wrong: number };
  /** The fields that follow the question's text and key. */
  children: ReactNode;
  /** Shown under the preview. */
  aside?: ReactNode;
  /** Shown beside the buttons that save. */
  actions?: ReactNode;
  onSave: (request: SaveRequest) => Promise<unknown>;
}

const wordingOf = (question: EditedQuestion) =>
  JSON.stringify(
    questionTexts({ ...question, solution: undefined, translation: undefined })
      .map(({ text }) => text.trim())
      .toSorted(),
  );

/** A question's form with its preview, for a bank or for the library. */
export function QuestionEditor({
  form,
  opened,
  isGone,
  isShuffled = false,
  worthOf,
  children,
  aside,
  actions,
  onSave,
}: Props) {
  const [overwrites, setOverwrites] = useState(false);
  const save = useMutation({
    mutationFn: (as: SaveAs) => onSave({ question: toQuestion(form.values), as, overwrites }),
    onError: (error) => hasCode(error, 'edit_conflict') && setOverwrites(true),
  });
  const shown = toQuestion(useDeferredValue(form.values));
  const faults = questionTexts(shown).flatMap(findRenderProblems);
  const isReworded =
    !!opened &&
    !(overwrites && isGone) &&
    wordingOf(toQuestion(toValues(opened))) !== wordingOf(toQuestion(form.values));
  const plainLabel = isReworded ? 'Save as a correction' : 'Save';
  const submitterOf = (event?: { nativeEvent: Event }) =>
    (event?.nativeEvent as SubmitEvent | undefined)?.submitter;

  return (
    <TwoColumns>
      <form
        onSubmit={form.onSubmit((_, event) =>
          save.mutate(submitterOf(event)?.dataset.new ? 'new' : 'correction'),
        )}
      >
        <Stack gap="sm">
          <ContentFields form={form} isShuffled={isShuffled} />
          {children}
          <TranslationFields form={form} />
          {isReworded && (
            <Text size="sm" c="dimmed">
              A correction keeps the question's statistics, revision cards and past answers, and reaches every
              quiz and test that uses it. A new question starts afresh, and the old one stays in the library.
            </Text>
          )}
          <FormError error={save.error} />
          <Group justify="space-between" gap="xs">
            <Group gap="xs">
              <Button
                type="submit"
                disabled={save.isPending}
                loading={save.isPending && save.variables !== 'new'}
              >
                {overwrites ? `Save ${isGone ? 'as a new question' : 'over theirs'}` : plainLabel}
              </Button>
              {isReworded && (
                <Button
                  type="submit"
                  data-new="yes"
                  variant="default"
                  disabled={save.isPending}
                  loading={save.isPending && save.variables === 'new'}
                >
                  Save as a new question
                </Button>
              )}
            </Group>
            {actions}
          </Group>
        </Stack>
      </form>
      <Stack gap="sm" pos="sticky" top={60}>
        <Paper withBorder p="md">
          <QuestionPreview title="Preview" question={shown} worth={worthOf?.(shown)} />
        </Paper>
        {faults.length > 0 && (
          <Alert color="orange" title="This will not be drawn as it is meant">
            <Lines label="Warnings" lines={faults} />
          </Alert>
        )}
        <Text size="sm" c="dimmed">
          {FORMAT_HELP[shown.format ?? 'plain']}
        </Text>
        {aside}
      </Stack>
    </TwoColumns>
  );
}
