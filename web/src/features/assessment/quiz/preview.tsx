import { Button, Group, Skeleton, Stack, Text } from '@mantine/core';
import { useState } from 'react';
import { t } from '#shared/text/messages';
import { QuestionPreview } from '@/features/assessment/questions/question-preview';
import { useQuestions } from '@/features/content/authoring/banks/queries';
import { Loaded } from '@/ui/loaded';

/** An author goes through the whole bank. A real attempt would count, and needs the quiz to be published. */
export default function QuizPreview({ id }: { id: string }) {
  const [place, setPlace] = useState(0);
  return (
    <Loaded query={useQuestions(id)} what={t('the quiz')} skeleton={<Skeleton h={380} />}>
      {(questions) => {
        const question = questions[place];
        return (
          <Stack gap="sm">
            <Text size="sm" c="dimmed">
              {t('A preview shows every question in order, with no clock, and keeps no marks.')}
            </Text>
            {question && (
              <QuestionPreview
                key={question.id}
                question={question}
                title={t('Question {number} of {total}', { number: place + 1, total: questions.length })}
              />
            )}
            <Group justify="space-between">
              <Button variant="default" disabled={place === 0} onClick={() => setPlace(place - 1)}>
                {t('Previous')}
              </Button>
              <Button disabled={place >= questions.length - 1} onClick={() => setPlace(place + 1)}>
                {t('Next')}
              </Button>
            </Group>
          </Stack>
        );
      }}
    </Loaded>
  );
}
