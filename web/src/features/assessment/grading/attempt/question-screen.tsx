import { ActionIcon, Button, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconCalculator } from '@tabler/icons-react';
import { Suspense, useEffect, useState } from 'react';
import type { AttemptQuestion } from '#shared/assessment/grading/api';
import { isAnswered } from '#shared/assessment/grading/marking';
import { t } from '#shared/text/messages';
import type { RunningTest } from '@/lib/offline/running-tests';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Page } from '@/ui/page';
import { Redirect } from '@/ui/redirect';
import { resultPathOf } from '../paths';
import { Countdown } from './countdown';
import { Calculator, preloadCalculator } from './lazy-calculator';
import { Palette } from './palette';
import { Proctor } from './proctor';
import { QuestionPane } from './question-pane';
import { SaveState } from './save-state';
import { Submitting } from './submitting';
import { useAnswerSheet } from './use-answer-sheet';
import { useStopwatch } from './use-stopwatch';
import classes from './question-screen.module.css';

export function QuestionScreen({ test, questions }: { test: RunningTest; questions: AttemptQuestion[] }) {
  const { title, course, kind, quiz } = test;
  const sheet = useAnswerSheet(test);
  const isLeft = ({ id }: AttemptQuestion) => !isAnswered(sheet.responses[id]?.answer);
  const [number, setNumber] = useState(() => Math.max(questions.findIndex(isLeft), 0) + 1);
  const [isFinishing, finishing] = useDisclosure();
  const [isCalculating, calculating] = useDisclosure();
  const [timeIsUp, setTimeIsUp] = useState(false);
  const question = questions[number - 1];
  const takeTime = useStopwatch(question?.id);
  useEffect(preloadCalculator, []);

  if (!sheet.isOpen || !question) return <Redirect to={resultPathOf(test)} />;

  // A failed submission leads back to the questions, so the test is watched until it is over.
  const proctor = kind === 'certification' && !timeIsUp && (
    <Proctor interruptions={sheet.interruptions} onLeave={sheet.interrupt} />
  );
  if (!sheet.submission.isIdle) {
    return (
      <>
        <Submitting sheet={sheet} onBack={timeIsUp ? undefined : sheet.submission.reset} />
        {proctor}
      </>
    );
  }

  function goTo(next: number) {
    setNumber(Math.min(Math.max(next, 1), questions.length));
    scrollTo(0, 0);
  }
  function runOut() {
    setTimeIsUp(true);
    sheet.submission.mutate();
  }

  return (
    <>
      <Page title={title}>
        <div className={classes.bar}>
          <div className={classes.name}>
            <Title size="h3" lineClamp={1} style={{ wordBreak: 'break-all' }}>
              {title}
            </Title>
            <Text size="xs" c="dimmed" truncate>
              {quiz
                ? `${t('Level {level}', { level: quiz.level })} · ${course.name}`
                : t('Certification test')}
            </Text>
          </div>
          <Countdown deadline={sheet.deadline} serverNow={sheet.serverNow} onEnd={runOut} />
          <ActionIcon aria-label={t('Calculator')} aria-pressed={isCalculating} onClick={calculating.toggle}>
            <IconCalculator />
          </ActionIcon>
          <Button color="teal" px="sm" onClick={finishing.open}>
            {t('Submit')}
          </Button>
        </div>
        <SaveState {...sheet} />
        <div className={classes.layout}>
          <QuestionPane
            sheet={{ ...sheet, change: (id, change) => sheet.change(id, change, takeTime(id)) }}
            question={question}
            number={number}
            total={questions.length}
            goTo={goTo}
            onFinish={finishing.open}
          />
          <div className={classes.side}>
            <Palette questions={questions} responses={sheet.responses} current={number} goTo={goTo} />
            <Suspense>{isCalculating && <Calculator onClose={calculating.close} />}</Suspense>
          </div>
        </div>
        {isFinishing && (
          <ConfirmDialog
            title={t('Submit now?')}
            text={
              questions.some(isLeft)
                ? t('You still have unanswered questions.')
                : t('Your responses will be submitted.')
            }
            yes={t('Submit')}
            onConfirm={async () => sheet.submission.mutate()}
            onClose={finishing.close}
          />
        )}
      </Page>
      {proctor}
    </>
  );
}
