import { ActionIcon, Group, Text, Title } from '@mantine/core';
import { IconBookmark, IconBookmarkFilled } from '@tabler/icons-react';
import { useEffect, useRef } from 'react';
import type { PracticeQuestion } from '#shared/assessment/practice/api';
import { keyBesideSolution } from '#shared/assessment/practice/key-text';
import { msg, t } from '#shared/text/messages';
import { WorkedSolution } from '@/features/assessment/questions/solutions';
import { ReportButton } from '@/features/assessment/reports/report-button';
import { QuestionDoubts } from '@/features/teaching/doubts/question-doubts';
import { nameDifficulty } from './difficulty';
import { useBookmark } from './queries';

const VERDICTS = {
  right: { name: msg('Right'), color: 'var(--color-done)' },
  wrong: { name: msg('Not quite'), color: 'var(--mantine-color-error)' },
  left: { name: msg('Skipped'), color: undefined },
};

interface HeadingProps {
  setId: string;
  question: PracticeQuestion;
  number: number;
  /** It is the only question on the page, so the reader is taken to it. */
  takesFocus?: boolean;
}

export function QuestionHeading({ setId, question, number, takesFocus }: HeadingProps) {
  const { id, topic, year, difficulty, bookmarked, outcome } = question;
  const bookmark = useBookmark(setId, id);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!takesFocus) return;
    heading.current?.focus({ preventScroll: true });
    if (!outcome) scrollTo({ top: 0 });
  }, [takesFocus, outcome]);
  const verdict = outcome && VERDICTS[outcome];
  const Symbol = bookmarked ? IconBookmarkFilled : IconBookmark;
  return (
    <Group justify="space-between" wrap="nowrap" gap="xs">
      <div>
        <Title ref={heading} order={2} size="h3" tabIndex={-1} c={verdict?.color} style={{ outline: 'none' }}>
          {t('Question {number}', { number })}
          {verdict && `: ${t(verdict.name)}`}
        </Title>
        <Text size="sm" c="dimmed">
          {[topic, year, difficulty && nameDifficulty(difficulty)].filter(Boolean).join(' · ')}
        </Text>
      </div>
      <ActionIcon
        aria-label={t('Bookmark')}
        aria-pressed={bookmarked}
        onClick={() => bookmark.mutate(!bookmarked)}
      >
        <Symbol color={bookmarked ? 'var(--mantine-color-anchor)' : undefined} aria-hidden />
      </ActionIcon>
    </Group>
  );
}

/** The right option may be off a phone's screen, so this names it. */
export function Verdict({ outcome = 'left', ...question }: PracticeQuestion) {
  const key = outcome !== 'right' && keyBesideSolution(question);
  return (
    <div>
      <Text fw={700} lh={1.3} c={VERDICTS[outcome].color}>
        {t(VERDICTS[outcome].name)}
      </Text>
      {key && (
        <Text size="sm" lineClamp={1}>
          {t('Answer: {answer}', { answer: key })}
        </Text>
      )}
    </div>
  );
}

export function Solution({
  question,
  isPassageFolded,
}: {
  question: PracticeQuestion;
  isPassageFolded?: boolean;
}) {
  return (
    <>
      <WorkedSolution {...question} isPassageFolded={isPassageFolded} />
      <QuestionDoubts question={{ ...question, questionId: question.id }}>
        <ReportButton questionId={question.id} />
      </QuestionDoubts>
    </>
  );
}
