import { Anchor, CloseButton, Text } from '@mantine/core';
import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { t } from '#shared/text/messages';
import { isOfflineAtom } from '@/lib/connection';
import { removeRunningTest, type RunningTest } from '@/lib/offline/running-tests';
import { questionsPath, resultPathOf } from '../paths';
import { Countdown } from './countdown';
import { countPendingAnswers, usePendingChanges } from './pending';
import { deleteCachedAttempt } from './queries';
import { usePeriodicSync } from './sync';
import { lateNotice, pendingAnswersWarning } from './warnings';
import classes from './running-bar.module.css';

function RunningBar({ test }: { test: RunningTest }) {
  const { attemptId: id, title, deadline, clockLead, lateAnswers } = test;
  const serverNow = () => Date.now() + clockLead;
  const [isTimeUp, setTimeUp] = useState(() => serverNow() >= deadline);
  usePendingChanges(id);
  usePeriodicSync(test);
  const pendingCount = countPendingAnswers(test);
  const isDisconnected = useAtomValue(isOfflineAtom);
  const isOver = isTimeUp || test.status === 'submitted';
  const { pathname, search } = useLocation();
  useEffect(() => {
    if (isOver) void deleteCachedAttempt(id);
  }, [id, isOver]);

  const warning =
    pendingCount > 0 && (isDisconnected || isOver)
      ? pendingAnswersWarning(pendingCount)
      : lateAnswers && lateNotice(lateAnswers);
  const isOnResult = pathname + search === resultPathOf(test);
  if (isOnResult && pendingCount === 0) return null;
  return (
    <section aria-label={t('Your test')} className={classes.bar}>
      <Text fw={600} size="sm" flex={1} miw={0} lineClamp={2} className="breakable">
        {t(isOver ? '{title} has ended' : '{title} is running', { title })}
      </Text>
      {!isOver && <Countdown deadline={deadline} serverNow={serverNow} onEnd={() => setTimeUp(true)} />}
      <Anchor
        component={Link}
        to={isOver ? resultPathOf(test) : questionsPath(test)}
        className={classes.link}
      >
        {isOver ? t('See the result') : t('Return')}
      </Anchor>
      {isOver && pendingCount === 0 && (
        <CloseButton
          aria-label={t('Dismiss')}
          size={44}
          iconSize={20}
          onClick={() => removeRunningTest(id)}
        />
      )}
      {!!warning && (
        <Text component="output" size="sm" w="100%" pb="xs" c="var(--mantine-color-error)">
          {warning}
        </Text>
      )}
    </section>
  );
}

/** On every page but a test's own: each running test with its clock, and then how it ended. */
export default function RunningBars({ tests }: { tests: RunningTest[] }) {
  return (
    <div className={classes.bars}>
      {tests.map((test) => (
        <RunningBar key={`${test.attemptId} ${test.startedAt} ${test.deadline}`} test={test} />
      ))}
    </div>
  );
}
