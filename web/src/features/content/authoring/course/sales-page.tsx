import {
  ActionIcon,
  Box,
  Button,
  Group,
  Input,
  NativeSelect,
  Paper,
  Stack,
  Text,
  Textarea,
  TextInput,
} from '@mantine/core';
import { IconArrowUp, IconTrash } from '@tabler/icons-react';
import type { StudioCourse } from '#shared/content/authoring/api';
import { MAX_ABOUT_LENGTH, MAX_OUTCOMES } from '#shared/content/authoring/limits';
import type { WrittenFaq } from '#shared/text/prose-fields';
import { MAX_FAQ, PROSE_HINT } from '#shared/text/prose-limits';
import { editCourse } from '../queries';
import { SharedForm, useSharedForm } from '../shared-form';

function FaqFields({ faq, onChange }: { faq: WrittenFaq; onChange: (faq: WrittenFaq) => void }) {
  return (
    <Stack gap="xs" align="stretch">
      <Input.Label size="md" labelElement="div">
        Frequently asked questions
      </Input.Label>
      {faq.map((entry, at) => (
        <Paper key={at} withBorder p="xs">
          <Group gap={4} wrap="nowrap" align="end" mb="xs">
            <TextInput
              label={`Question ${at + 1}`}
              flex={1}
              required
              maxLength={MAX_FAQ.question}
              value={entry.question}
              onChange={({ currentTarget }) =>
                onChange(faq.with(at, { ...entry, question: currentTarget.value }))
              }
            />
            <ActionIcon
              aria-label={`Move question ${at + 1} up`}
              disabled={at === 0}
              onClick={() => onChange(faq.toSpliced(at, 1).toSpliced(at - 1, 0, entry))}
            >
              <IconArrowUp />
            </ActionIcon>
            <ActionIcon
              aria-label={`Remove question ${at + 1}`}
              onClick={() => onChange(faq.toSpliced(at, 1))}
            >
              <IconTrash />
            </ActionIcon>
          </Group>
          <Textarea
            label={`Answer ${at + 1}`}
            size="md"
            required
            autosize
            minRows={2}
            maxLength={MAX_FAQ.answer}
            value={entry.answer}
            onChange={({ currentTarget }) =>
              onChange(faq.with(at, { ...entry, answer: currentTarget.value }))
            }
          />
        </Paper>
      ))}
      {faq.length < MAX_FAQ.entries && (
        <Button variant="default" mr="auto" onClick={() => onChange([...faq, { question: '', answer: '' }])}>
          Add a question
        </Button>
      )}
    </Stack>
  );
}

/** The free lectures by chapter, and the chosen one even if it has since been made paid. */
const sampleChoices = ({ chapters, salesPage }: StudioCourse) =>
  chapters
    .map(({ name, items }) => ({
      group: name,
      items: items
        .filter(({ id, kind, fields }) => kind === 'lecture' && (!fields.paid || id === salesPage.sample))
        .map(({ id, fields }) => ({
          value: id,
          label: fields.paid ? `${fields.name} (now paid)` : fields.name,
        })),
    }))
    .filter(({ items }) => items.length > 0);

export function SalesPage({ course }: { course: StudioCourse }) {
  const form = useSharedForm(course.salesPage, ({ set, was }) =>
    editCourse(course.id, {
      type: 'salesPage',
      set: { ...set, outcomes: set.outcomes?.filter((line) => line.trim()) },
      was,
    }),
  );
  const { outcomes, sample, faq } = form.values;
  return (
    <Box maw="46rem">
      <SharedForm form={form}>
        <Text size="sm" c="dimmed">
          The course's page shows what you fill in here, with its chapters and the instructors from Details.
          Save, and then press Preview to see it.
        </Text>
        <Textarea
          label="What you will learn"
          description={`One on each line, up to ${MAX_OUTCOMES}.`}
          size="md"
          autosize
          minRows={4}
          value={outcomes.join('\n')}
          onChange={({ currentTarget }) => form.change('outcomes', currentTarget.value.split('\n'))}
        />
        <NativeSelect
          label="Sample lecture"
          description="Only a free lecture can be the sample."
          data={[{ value: '', label: 'None' }, ...sampleChoices(course)]}
          value={sample ?? ''}
          onChange={({ currentTarget }) => form.change('sample', currentTarget.value || null)}
        />
        <Textarea
          label="About the course"
          description={PROSE_HINT}
          size="md"
          autosize
          minRows={6}
          maxRows={24}
          maxLength={MAX_ABOUT_LENGTH}
          {...form.text('about')}
        />
        <FaqFields faq={faq} onChange={(changed) => form.change('faq', changed)} />
      </SharedForm>
    </Box>
  );
}
