import { Button, Group, NativeSelect, Paper, SimpleGrid, Stack, Text, Title } from '@mantine/core';
import { useRef, useState } from 'react';
import type { ReviewedQuestion } from '#shared/assessment/grading/api';
import { chunk } from '#shared/chunk';
import { t } from '#shared/text/messages';
import { WorkedSolution } from '@/features/assessment/questions/solutions';
import { ReportButton } from '@/features/assessment/reports/report-button';
import { QuestionDoubts } from '@/features/teaching/doubts/question-doubts';
import { formatClockTime, formatZonedTime } from '@/lib/format';
import { Tag } from '@/ui/tag';
import { byVerdict, type TestResult, verdictOf, VERDICTS } from './outcomes';

/** Only one page is drawn at a time, since a paper may have hundreds of formulas. */
const PAGE_SIZE = 10;

interface SolutionProps {
  question: ReviewedQuestion;
  previous?: ReviewedQuestion;
  result: TestResult;
}

function Solution({ question, previous, result: { test, analysis } }: SolutionProps) {
  const { number, section, topic, awarded, marks, seconds = 0, averageSeconds, rightPercent } = question;
  const { name, tone } = VERDICTS[verdictOf(question)];
  return (
    <Paper component="article" withBorder radius="lg" p="md">
      <Stack gap="xs">
        <div>
          <Group justify="space-between" gap="xs">
            <Title order={2} size="h3">
              {t('Question {number}', { number })}
            </Title>
            <Tag tone={tone}>
              {t(name)}
              {!question.isUncounted &&
                ` · ${t('{count} of {total}', { count: awarded > 0 ? `+${awarded}` : awarded, total: marks })}`}
            </Tag>
          </Group>
          <Text size="xs" c="dimmed">
            {[section, topic].filter(Boolean).join(' · ')}
          </Text>
        </div>
        <WorkedSolution {...question} isPassageFolded={previous?.passage === question.passage} />
        <Group justify="space-between" gap={0}>
          <Text size="sm" c="dimmed">
            {rightPercent !== undefined && `${t('{percent}% got it right.', { percent: rightPercent })} `}
            {averageSeconds
              ? t('You took {time}; the average was {average}.', {
                  time: formatClockTime(seconds),
                  average: formatClockTime(averageSeconds),
                })
              : t('You took {time}.', { time: formatClockTime(seconds) })}
            {question.isUncounted && ` ${t('It is beyond the number that its section counts.')}`}
          </Text>
          {test.mode !== 'preview' && (
            <QuestionDoubts itemId={test.id} question={question}>
              <ReportButton
                questionId={question.questionId}
                testId={analysis.challengeUntil ? test.id : undefined}
              />
            </QuestionDoubts>
          )}
        </Group>
      </Stack>
    </Paper>
  );
}

export function TestSolutions(result: TestResult) {
  const { review, analysis } = result;
  const [{ section, verdict, page }, setView] = useState({ section: '', verdict: '', page: 0 });
  const top = useRef<HTMLDivElement>(null);
  const inSection = review.filter((question) => !section || question.section === section);
  const matching = inSection.filter((question) => !verdict || verdictOf(question) === verdict);
  const pages = chunk(matching, PAGE_SIZE);
  const shown = pages[page] ?? [];
  function turnTo(other: number) {
    setView({ section, verdict, page: other });
    top.current?.scrollIntoView();
    top.current?.focus();
  }

  return (
    <Stack ref={top} tabIndex={-1} maw="54rem" style={{ outline: 'none' }}>
      {analysis.challengeUntil && (
        <Text size="sm">
          {t('You can challenge a key until {date}.', { date: formatZonedTime(analysis.challengeUntil) })}
        </Text>
      )}
      <SimpleGrid cols={{ base: 2, sm: 3 }} spacing="xs">
        <NativeSelect
          aria-label={t('Section')}
          data={[{ value: '', label: t('All sections') }, ...analysis.sections.map(({ name }) => name)]}
          value={section}
          onChange={({ currentTarget }) => setView({ section: currentTarget.value, verdict: '', page: 0 })}
        />
        <NativeSelect
          aria-label={t('Outcome')}
          data={[
            { value: '', label: t('All outcomes') },
            ...byVerdict(inSection).map((each) => ({
              value: each.verdict,
              label: `${t(each.name)} (${each.questions.length})`,
            })),
          ]}
          value={verdict}
          onChange={({ currentTarget }) => setView({ section, verdict: currentTarget.value, page: 0 })}
        />
        {pages.length > 1 && (
          <NativeSelect
            aria-label={t('Questions')}
            data={pages.map((own, at) => ({
              value: String(at),
              label: t('{from} to {to}', { from: own[0]?.number, to: own.at(-1)?.number }),
            }))}
            value={String(page)}
            onChange={({ currentTarget }) => setView({ section, verdict, page: Number(currentTarget.value) })}
          />
        )}
      </SimpleGrid>
      {shown.map((question, index) => (
        <Solution key={question.id} question={question} previous={shown[index - 1]} result={result} />
      ))}
      {pages.length > 1 && (
        <Group justify="space-between">
          <Button variant="default" disabled={page === 0} onClick={() => turnTo(page - 1)}>
            {t('Previous')}
          </Button>
          <Text size="sm" c="dimmed">
            {t('Page {number} of {total}', { number: page + 1, total: pages.length })}
          </Text>
          <Button variant="default" disabled={page + 1 >= pages.length} onClick={() => turnTo(page + 1)}>
            {t('Next')}
          </Button>
        </Group>
      )}
    </Stack>
  );
}
