import { Group, NativeSelect, Stack, Textarea } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { pictureMarkup, type TextFormat } from '#shared/text/formats';
import { Transfer } from '@/features/content/media/transfer';
import { staffApi } from '@/lib/staff-api';
import { FormError } from '@/ui/form-error';
import { labelsToChoices } from '@/ui/staff/choices';
import { ChooseFiles } from '../choose-files';
import type { QuestionForm } from './question-form';

const FORMATS: Record<TextFormat, string> = { plain: 'Plain text', markdown: 'Markdown', html: 'HTML' };

export const FORMAT_HELP: Record<TextFormat, string> = {
  plain:
    'The question and its options are shown as you type them, apart from TeX between dollar signs, as in $x^2$, code in backticks, tables and **bold words**.',
  markdown: 'The question and its options are Markdown, with TeX between dollar signs, as in $x^2$.',
  html: 'The question and its options are HTML, with TeX between dollar signs, as in $x^2$. Write a < as &lt;.',
};

interface Props {
  form: QuestionForm;
  field: 'text' | 'passage' | 'solution';
  label: string;
  /** Edits the field's translation, which has the same format. */
  isTranslation?: boolean;
}

/** A text with its format, which can be given a picture. */
export function RichField({ form, field, label, isTranslation }: Props) {
  const path = isTranslation ? (`translation.${field}` as const) : field;
  const formatField = field === 'text' ? 'format' : (`${field}Format` as const);
  const adding = useMutation({
    mutationFn: async (file: File) =>
      staffApi.studioBanks.addFigure(await new Transfer(file, 'picture').send()),
    onSuccess({ url }) {
      const mark = pictureMarkup(url, 'Describe the picture here', form.getValues()[formatField]);
      form.setFieldValue(path, (text) => `${text}\n\n${mark}`.replace(/^\n+/, ''));
    },
  });
  return (
    <Stack gap={6}>
      <Textarea
        label={label}
        size="md"
        autosize
        minRows={2}
        maxRows={field === 'passage' ? 12 : undefined}
        required={path === 'text'}
        data-autofocus={path === 'text' || undefined}
        {...form.getInputProps(path)}
      />
      <Group gap="xs" justify="space-between">
        <ChooseFiles kinds={['picture']} loading={adding.isPending} onPick={adding.mutate}>
          Add a picture to the {label.toLowerCase()}
        </ChooseFiles>
        {!isTranslation && (
          <NativeSelect
            aria-label={`Format of the ${label.toLowerCase()}`}
            data={labelsToChoices(FORMATS)}
            {...form.getInputProps(formatField)}
          />
        )}
      </Group>
      <FormError error={adding.error} />
    </Stack>
  );
}
