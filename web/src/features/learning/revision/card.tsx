import { Button, Group, Paper, Stack, Text, Title } from '@mantine/core';
import { IconPlayerPlay, IconTargetArrow } from '@tabler/icons-react';
import { useEffect, useRef, useState } from 'react';
import { Link } from 'react-router-dom';
import type { Answer } from '#shared/assessment/grading/api';
import { isAnswered } from '#shared/assessment/grading/marking';
import { outcomeOf } from '#shared/assessment/questions/answering';
import type { RevisionCard } from '#shared/learning/revision/api';
import { parseCardId } from '#shared/learning/revision/card-id';
import { msg, t } from '#shared/text/messages';
import { AnswerableQuestion } from '@/features/assessment/questions/question';
import { WorkedSolution } from '@/features/assessment/questions/solutions';
import { ReportButton } from '@/features/assessment/reports/report-button';
import { QuestionDoubts } from '@/features/teaching/doubts/question-doubts';

const VERDICTS = {
  right: {
    title: msg('Right'),
    color: 'var(--color-done)',
    next: msg('It will come back after a longer gap.'),
  },
  wrong: {
    title: msg('Not quite'),
    color: 'var(--mantine-color-error)',
    next: msg('It will come back soon.'),
  },
  left: { title: msg('The solution'), color: undefined, next: msg('It will come back soon.') },
};

function Heading({ title, color, card }: { title: string; color?: string; card: RevisionCard }) {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div>
      <Title ref={heading} order={2} size="h3" c={color} tabIndex={-1} style={{ outline: 'none' }}>
        {title}
      </Title>
      <Text size="sm" c="dimmed">
        {card.courseName} · {card.chapter.name}
      </Text>
    </div>
  );
}

export function UnansweredCard({
  card,
  onAnswered,
}: {
  card: RevisionCard;
  onAnswered: (answer: Answer) => void;
}) {
  const [answer, setAnswer] = useState<Answer>(null);
  return (
    <Paper component="section" aria-label={t('Question')} withBorder radius="lg" p="md">
      <Stack gap="sm">
        <Heading title={t('Question')} card={card} />
        <AnswerableQuestion question={card} answer={answer} onAnswer={setAnswer} />
        <Group justify="space-between" gap="xs">
          <Button variant="default" px="md" onClick={() => onAnswered(null)}>
            {t("I don't know")}
          </Button>
          <Button disabled={!isAnswered(answer)} onClick={() => onAnswered(answer)}>
            {t('Check')}
          </Button>
        </Group>
      </Stack>
    </Paper>
  );
}

export function AnsweredCard({
  card,
  answer,
  onNext,
}: {
  card: RevisionCard;
  answer: Answer;
  onNext: () => void;
}) {
  const { title, color, next } = VERDICTS[outcomeOf(card, answer)];
  const Symbol = card.isFromPractice ? IconTargetArrow : IconPlayerPlay;
  return (
    <Paper component="section" aria-label={t('Solution')} withBorder radius="lg" p="md">
      <Stack gap="xs">
        <Heading title={t(title)} color={color} card={card} />
        <WorkedSolution {...card} answer={answer} />
        <QuestionDoubts
          itemId={card.isFromPractice ? undefined : parseCardId(card.id).source}
          question={card}
        >
          <ReportButton questionId={card.questionId} />
        </QuestionDoubts>
        <Text size="sm" c="dimmed">
          {t(next)}
        </Text>
        <Group justify="space-between" gap="xs">
          <Button
            component={Link}
            to={card.chapter.path}
            variant="default"
            px="md"
            leftSection={<Symbol size={18} aria-hidden />}
          >
            {card.isFromPractice ? t('Practise the topic') : t('Study the chapter')}
          </Button>
          <Button onClick={onNext}>{t('Next')}</Button>
        </Group>
      </Stack>
    </Paper>
  );
}
