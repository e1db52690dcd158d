import { Anchor, CloseButton, Text } from '@mantine/core';
import { useAtomValue } from 'jotai';
import { useEffect, useState } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { isCutOffAtom } from '@/lib/connection';
import { forgetTest, type RunningTest } from '@/lib/offline/running';
import { questionsPath, resultPathOf } from '../paths';
import { Countdown } from './countdown';
import { forgetPaper } from './queries';
import { useUnsent } from './unsent';
import { lateNotice, unsentWarning } from './warnings';
import classes from './running-bar.module.css';

function RunningBar({ test }: { test: RunningTest }) {
  const { attemptId: id, title, deadline, clockLead, lateAnswers } = test;
  const serverNow = () => Date.now() + clockLead;
  const [isTimeUp, setTimeUp] = useState(() => serverNow() >= deadline);
  const unsentCount = useUnsent(id).answers.length;
  const isCutOff = useAtomValue(isCutOffAtom);
  const isOver = isTimeUp || test.status === 'submitted';
  const { pathname, search } = useLocation();
  useEffect(() => {
    if (isOver) void forgetPaper(id);
  }, [id, isOver]);

  const warning =
    unsentCount > 0 && (isCutOff || isOver)
      ? unsentWarning(unsentCount)
      : lateAnswers && lateNotice(lateAnswers);
  const isOnResult = pathname + search === resultPathOf(test);
  if (isOnResult && unsentCount === 0) return null;
  return (
    <section aria-label="Your test" className={classes.bar}>
      <Text fw={600} size="sm" flex={1} miw={0} lineClamp={2} className="breakable">
        {title} {isOver ? 'has ended' : 'is running'}
      </Text>
      {!isOver && <Countdown deadline={deadline} serverNow={serverNow} onEnd={() => setTimeUp(true)} />}
      <Anchor
        component={Link}
        to={isOver ? resultPathOf(test) : questionsPath(test)}
        className={classes.link}
      >
        {isOver ? 'See the result' : 'Return'}
      </Anchor>
      {isOver && unsentCount === 0 && (
        <CloseButton aria-label="Dismiss" size={44} iconSize={20} onClick={() => forgetTest(id)} />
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
        <RunningBar key={`${test.attemptId} ${test.startedAt}`} test={test} />
      ))}
    </div>
  );
}
