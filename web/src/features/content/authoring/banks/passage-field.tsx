import { Button, Group, Stack, Text } from '@mantine/core';
import { atom, useAtom } from 'jotai';
import { useEffect, useState } from 'react';
import type { TextFormat } from '#shared/text/formats';
import { Excerpt } from '@/features/assessment/questions/rich-text';
import type { QuestionForm } from './question-form';
import { RichField } from './rich-field';

/** The passage that was last open in the editor, which is offered for the next question. */
const lastPassageAtom = atom<{ passage: string; passageFormat: TextFormat } | undefined>(undefined);

export function PassageField({ form }: { form: QuestionForm }) {
  const { passage, passageFormat } = form.values;
  const [last, setLast] = useAtom(lastPassageAtom);
  const [hadPassage] = useState(!!passage);
  const [isShown, show] = useState(hadPassage);
  useEffect(() => {
    if (passage.trim()) setLast({ passage, passageFormat });
  }, [passage, passageFormat, setLast]);

  function reuseLast() {
    form.setValues({ ...last });
    show(true);
  }
  if (isShown) {
    return (
      <Stack gap={4}>
        <RichField form={form} field="passage" label="Passage" />
        <Text size="sm" c="dimmed">
          {hadPassage
            ? 'A correction here reaches every question on this passage. Empty it to take this question out of the group.'
            : 'Questions with exactly the same passage are asked together.'}{' '}
          To ask another on it, add a question next and press “Use the last passage”.
        </Text>
      </Stack>
    );
  }
  return (
    <Stack gap={4}>
      <Group gap="xs">
        <Button variant="default" onClick={() => show(true)}>
          Add a passage
        </Button>
        {last && (
          <Button variant="default" onClick={reuseLast}>
            Use the last passage
          </Button>
        )}
      </Group>
      {last && (
        <Text size="sm" c="dimmed" lineClamp={1}>
          Last: <Excerpt text={last.passage} format={last.passageFormat} />
        </Text>
      )}
    </Stack>
  );
}
