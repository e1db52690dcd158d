import { Stack, Text } from '@mantine/core';
import { describeKey } from '#shared/assessment/questions/answering';
import type { EditedQuestion } from '#shared/assessment/questions/edited-question';
import { questionTexts } from '#shared/assessment/questions/question';
import { RichText } from './rich-text';

/** A question's texts and its key, for staff. `without` names a text that is on screen already. */
export function KeyParts({ question, without }: { question: EditedQuestion; without?: string }) {
  return (
    <Stack gap="xs">
      {questionTexts(question)
        .filter(({ name }) => name !== without)
        .map(({ name, text, format }, at) => (
          <div key={at}>
            <Text size="xs" c="dimmed" tt="capitalize">
              {name.replace(/^the /, '')}
            </Text>
            <RichText text={text} format={format} links />
          </div>
        ))}
      <Text fw={600} className="breakable">
        Key: {describeKey(question)}
      </Text>
    </Stack>
  );
}
