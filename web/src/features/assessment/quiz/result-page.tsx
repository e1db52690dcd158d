import { Anchor, Button, Grid, Group, Stack, Text, Title } from '@mantine/core';
import { Link } from 'react-router-dom';
import type { AttemptResult } from '#shared/assessment/grading/api';
import { t } from '#shared/text/messages';
import { useAttemptId } from '@/features/assessment/grading/attempt/queries';
import { LateAnswers } from '@/features/assessment/grading/late-answers';
import { resultPathOf } from '@/features/assessment/grading/paths';
import { useQuiz } from '@/features/assessment/grading/queries';
import { ResultGate } from '@/features/assessment/grading/result-gate';
import { ScoreCard } from '@/features/assessment/grading/score-card';
import { Analysing } from '@/features/assessment/grading/waiting';
import { Solutions } from '@/features/assessment/questions/solutions';
import { ReportButton } from '@/features/assessment/reports/report-button';
import { BookmarkButton } from '@/features/learning/items/bookmarks';
import { BreadcrumbTrail } from '@/features/learning/items/breadcrumb-trail';
import { ItemGate } from '@/features/learning/items/course-gate';
import { QuestionDoubts } from '@/features/teaching/doubts/question-doubts';
import { hasCode } from '@/lib/api-error';
import { rich } from '@/lib/rich';
import { Loaded } from '@/ui/loaded';
import { Page } from '@/ui/page';
import { Redirect } from '@/ui/redirect';
import { firstResultPath } from './first-result';
import { Leaderboards } from './leaderboards';
import { useQuizId } from './use-quiz-id';

function OtherLevels({ result, quizId }: { result: AttemptResult; quizId: string }) {
  const quiz = useQuiz(quizId).data;
  return quiz?.levels.map(({ level, firstResult }) => {
    if (firstResult?.attemptId === result.attemptId) return null;
    return firstResult ? (
      <Button
        key={level}
        component={Link}
        to={resultPathOf({ ...result, attemptId: firstResult.attemptId })}
        variant="default"
      >
        {t('Level {level} result', { level })}
      </Button>
    ) : (
      level !== result.quiz?.level && (
        <Button key={level} component={Link} to={quiz.path} state={{ retake: true, level }} color="teal">
          {t('Take level {level}', { level })}
        </Button>
      )
    );
  });
}

/** A result outlives its quiz, whose address may now be another quiz's. */
function QuizActions({ result, quiz }: { result: AttemptResult; quiz: NonNullable<AttemptResult['quiz']> }) {
  if (hasCode(useQuiz(quiz.id).error, 'not_found'))
    return <Text c="dimmed">{t('This quiz is no longer in the course.')}</Text>;
  return (
    <>
      <Group gap="xs">
        <Button component={Link} to={quiz.path} state={{ retake: true, level: quiz.level }}>
          {t('Take it again')}
        </Button>
        <OtherLevels result={result} quizId={quiz.id} />
        <BookmarkButton item={{ id: quiz.id, name: result.title }} />
      </Group>
      <Leaderboards quizId={quiz.id} />
    </>
  );
}

function standingOf({ ranked, isFirst }: AttemptResult) {
  if (ranked) return t('Your first attempt, which counts for the leaderboard');
  return isFirst ? t('Practice, as you had seen answers to its questions') : t('Practice');
}

function QuizResult({ result }: { result: AttemptResult }) {
  const { title, course, quiz, review = [] } = result;
  if (!quiz) return <Redirect to={resultPathOf(result)} />;
  return (
    <Page title={`${t('Result')} | ${title}`}>
      <BreadcrumbTrail steps={[course, { name: t('Quiz result') }]} />
      <Title mt="xs">{title}</Title>
      <Text c="dimmed" mb="md">
        {t('Level {level}', { level: quiz.level })} · {standingOf(result)}
      </Text>
      <Grid gap="lg">
        <Grid.Col span={{ base: 12, md: 5 }}>
          <Stack>
            <LateAnswers {...result} />
            <ScoreCard result={result} />
            {result.wrong > 0 && (
              <Text size="sm">
                {rich('What you got wrong comes back in your <link>revision deck</link>.', {
                  link: (text) => (
                    <Anchor component={Link} to="/revise" inherit underline="always">
                      {text}
                    </Anchor>
                  ),
                })}
              </Text>
            )}
            <QuizActions result={result} quiz={quiz} />
          </Stack>
        </Grid.Col>
        <Grid.Col span={{ base: 12, md: 7 }}>
          <Solutions
            review={review}
            footerOf={(question) => (
              <QuestionDoubts itemId={quiz.id} question={question}>
                <ReportButton questionId={question.questionId} />
              </QuestionDoubts>
            )}
          />
        </Grid.Col>
      </Grid>
    </Page>
  );
}

function FirstResult({ quizId }: { quizId: string }) {
  return (
    <Loaded query={useQuiz(quizId)} what={t('your result')} skeleton={<Analysing />}>
      {(quiz) => <Redirect to={firstResultPath(quiz) ?? quiz.path} />}
    </Loaded>
  );
}

export default function ResultPage() {
  const [attemptId, quizId] = [useAttemptId(), useQuizId()];
  if (!attemptId && quizId) {
    return (
      <ItemGate id={quizId} skeleton={<Analysing />} anyAddress>
        {({ item }) => <FirstResult quizId={item.id} />}
      </ItemGate>
    );
  }
  if (!attemptId) return <Redirect to="/" />;
  return (
    <ResultGate attemptId={attemptId} whileOpen={`/questions?attempt=${attemptId}`} otherwise="/">
      {(result) => <QuizResult result={result} />}
    </ResultGate>
  );
}
