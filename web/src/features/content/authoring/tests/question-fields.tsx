import { Autocomplete, SimpleGrid, Text } from '@mantine/core';
import { toMarks } from '#shared/assessment/grading/marking';
import type { EditedQuestion } from '#shared/assessment/questions/edited-question';
import { MAX_LABEL_LENGTH, MAX_MARKS } from '#shared/assessment/questions/question';
import { DEFAULT_SECTION, layOutPaper } from '#shared/assessment/tests/paper';
import type { MarkingRules } from '#shared/assessment/tests/settings';
import { NumberField } from '@/ui/number-field';
import { type QuestionForm, toQuestion } from '../banks/question-form';
import type { StudioTest } from './queries';

export const worthIn = (rules: MarkingRules, question: EditedQuestion) =>
  layOutPaper([question], rules).questions[0]?.worth ?? { right: 0, wrong: 0 };

/** A question's place and marks in one test. */
export function TestQuestionFields({
  form,
  test: { fields, outline },
}: {
  form: QuestionForm;
  test: StudioTest;
}) {
  const { right, wrong } = worthIn(fields, toQuestion(form.values));
  const amount = { min: 0, max: MAX_MARKS };
  return (
    <>
      <Autocomplete
        label="Section"
        size="md"
        placeholder={DEFAULT_SECTION}
        maxLength={MAX_LABEL_LENGTH}
        data={outline.sections.map(({ name }) => name)}
        filter={({ options }) => options}
        {...form.getInputProps('section')}
      />
      {fields.ownMarks ? (
        <SimpleGrid cols={2} spacing="sm">
          <NumberField
            label="Marks"
            placeholder={String(toMarks(right) || '')}
            {...amount}
            {...form.getInputProps('marks')}
          />
          <NumberField
            label="Lost if wrong"
            placeholder={String(toMarks(Math.abs(wrong)) || 0)}
            {...amount}
            {...form.getInputProps('negativeMarks')}
          />
        </SimpleGrid>
      ) : (
        <Text size="sm" c="dimmed">
          Its marks come from the test's settings.
        </Text>
      )}
    </>
  );
}
