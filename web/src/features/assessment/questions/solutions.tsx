import { Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ReviewedQuestion } from '#shared/assessment/grading/api';
import { t } from '#shared/text/messages';
import { Tag } from '@/ui/tag';
import { KIND_VIEWS } from './kinds';
import type { AnsweredQuestion } from './kinds/view';
import { OUTCOME_NAMES } from './outcome-names';
import { Passage } from './passage';
import { useReadQuestion, WithLanguageSwitch } from './question-language';
import { RichText } from './rich-text';

const TONES = { right: 'teal', wrong: 'red', left: 'dark' } as const;

/** A question with the student's answer, the right one, and the solution. */
export function WorkedSolution({
  isPassageFolded,
  ...written
}: AnsweredQuestion & { isPassageFolded?: boolean }) {
  const question = useReadQuestion(written);
  const { kind, text, format, marksToAll, solution, solutionFormat } = question;
  const { Review } = KIND_VIEWS[kind];
  return (
    <WithLanguageSwitch question={written}>
      <Passage {...question} isFolded={isPassageFolded} />
      <RichText text={text} format={format} />
      <Review {...question} />
      {marksToAll && <Text>{t('Everyone gets the marks for this question.')}</Text>}
      {solution && (
        <Paper bg="var(--color-surface)" p="sm">
          <Text size="xs" fw={700} c="dimmed">
            {t('Solution')}
          </Text>
          <RichText text={solution} format={solutionFormat} links />
        </Paper>
      )}
    </WithLanguageSwitch>
  );
}

interface SolutionProps {
  question: ReviewedQuestion;
  number: number;
  previous?: ReviewedQuestion;
  footer: ReactNode;
}

function Solution({ question, number, previous, footer }: SolutionProps) {
  const { outcome, awarded, dropped } = question;
  return (
    <Paper component="article" withBorder radius="lg" p="md">
      <Stack gap="xs">
        <Group justify="space-between">
          <Title order={3}>{t('Question {number}', { number })}</Title>
          {dropped ? (
            <Tag tone="dark">{t('Dropped: it does not count')}</Tag>
          ) : (
            <Tag tone={TONES[outcome]}>
              {t(OUTCOME_NAMES[outcome])} · {awarded > 0 ? `+${awarded}` : awarded}
            </Tag>
          )}
        </Group>
        <WorkedSolution {...question} isPassageFolded={previous?.passage === question.passage} />
        {footer}
      </Stack>
    </Paper>
  );
}

interface SolutionsProps {
  review: ReviewedQuestion[];
  footerOf: (question: ReviewedQuestion) => ReactNode;
}

export function Solutions({ review, footerOf }: SolutionsProps) {
  return (
    <Stack component="section" aria-label={t('Solutions')}>
      <Title order={2}>{t('Solutions')}</Title>
      {review.map((question, index) => (
        <Solution
          key={question.id}
          question={question}
          number={index + 1}
          previous={review[index - 1]}
          footer={footerOf(question)}
        />
      ))}
    </Stack>
  );
}
