import { Button, Fieldset, Stack, Text, Textarea } from '@mantine/core';
import { LanguageSelect } from '../language-select';
import type { QuestionForm } from './question-form';
import { partRows } from './question-values';
import { RichField } from './rich-field';

export function TranslationFields({ form }: { form: QuestionForm }) {
  const { translation, passage, kind } = form.values;
  const setLanguage = (language: string) => form.setFieldValue('translation.language', language);
  if (!translation.language) {
    return (
      <Button variant="default" w="fit-content" onClick={() => setLanguage('hi')}>
        Add a translation
      </Button>
    );
  }
  return (
    <Fieldset legend="Translation">
      <Stack gap="sm">
        <LanguageSelect label="Language" {...form.getInputProps('translation.language')} />
        {passage.trim() && <RichField form={form} field="passage" label="Translated passage" isTranslation />}
        <RichField form={form} field="text" label="Translated question" isTranslation />
        {partRows(form.values).map(({ key, label, original }) => (
          <Textarea
            key={key}
            label={`${label}, translated`}
            placeholder={original}
            size="md"
            autosize
            {...form.getInputProps(`translation.parts.${key}`)}
            value={translation.parts[key] ?? ''}
          />
        ))}
        <RichField form={form} field="solution" label="Translated solution" isTranslation />
        <Text size="sm" c="dimmed">
          Where a field is empty, students see the original.
          {kind === 'short' && ' List the right answers of both languages among the accepted spellings.'}
        </Text>
        <Button variant="default" w="fit-content" onClick={() => setLanguage('')}>
          Remove the translation
        </Button>
      </Stack>
    </Fieldset>
  );
}
