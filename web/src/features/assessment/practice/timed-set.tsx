import { Button, Group, Stack, Text } from '@mantine/core';
import { IconClock } from '@tabler/icons-react';
import { useState } from 'react';
import { isAnswered } from '#shared/assessment/grading/marking';
import { t } from '#shared/text/messages';
import { Countdown } from '@/features/assessment/grading/attempt/countdown';
import { useStopwatch } from '@/features/assessment/grading/attempt/use-stopwatch';
import { AnswerableQuestion } from '@/features/assessment/questions/question';
import { messageOf } from '@/lib/api-error';
import { ConfirmDialog } from '@/ui/confirm-dialog';
import { Message } from '@/ui/message';
import { useFinishSet } from './queries';
import { QuestionNumbers, useCurrentQuestion } from './question-numbers';
import { QuestionHeading } from './question-parts';
import { type RunningSet, SetHeader } from './set-header';
import { useTimedAnswers } from './use-timed-answers';
import classes from './practice.module.css';

export function TimedSet({ set, deadline }: { set: RunningSet; deadline: number }) {
  const { questions, changes, isUnsaved, setAnswer } = useTimedAnswers(set);
  const { question, number, goTo } = useCurrentQuestion(questions as RunningSet['questions']);
  const finish = useFinishSet(set.id);
  const takeTime = useStopwatch(question.id);
  const [stage, setStage] = useState<'running' | 'confirming' | 'over'>('running');
  const blank = questions.filter(({ answer }) => !isAnswered(answer)).length;

  function onTimeUp() {
    setStage('over');
    finish.mutate(changes);
  }
  if (stage === 'over') {
    return (
      <Message
        icon={IconClock}
        level={1}
        title={t('Time is up')}
        text={finish.error ? messageOf(finish.error) : undefined}
      >
        <Button loading={finish.isPending} onClick={onTimeUp}>
          {t('See summary')}
        </Button>
      </Message>
    );
  }
  return (
    <Stack gap="sm">
      <SetHeader set={set}>
        <Button variant="default" px="md" onClick={() => setStage('confirming')}>
          {t('Submit')}
        </Button>
      </SetHeader>
      <QuestionNumbers questions={questions} current={number} goTo={goTo} />
      <Stack key={question.id} component="section" aria-label={t('Question')} gap="sm">
        <QuestionHeading setId={set.id} question={question} number={number} takesFocus />
        <AnswerableQuestion
          question={question}
          answer={question.answer}
          onAnswer={(answer) => setAnswer(question, answer, takeTime(question.id))}
        />
      </Stack>
      {isUnsaved && (
        <Text role="alert" size="sm" c="var(--mantine-color-error)">
          {t(
            'Your latest answers are only on this device. They count if you are back online before the time is up.',
          )}
        </Text>
      )}
      <div className={classes.actions}>
        <Countdown deadline={deadline} serverNow={() => Date.now() + set.clockOffset} onEnd={onTimeUp} />
        <Group gap="xs" wrap="nowrap">
          <Button
            variant="default"
            px="md"
            disabled={!isAnswered(question.answer)}
            onClick={() => setAnswer(question, null, 0)}
          >
            {t('Clear')}
          </Button>
          <Button onClick={() => (number < questions.length ? goTo(number + 1) : setStage('confirming'))}>
            {number < questions.length ? t('Next') : t('Finish')}
          </Button>
        </Group>
      </div>
      {stage === 'confirming' && (
        <ConfirmDialog
          title={t('Submit this set?')}
          text={
            blank > 0
              ? t('You have left {count, plural, one {# question} other {# questions}} unanswered.', {
                  count: blank,
                })
              : t('You have answered every question.')
          }
          yes={t('Submit')}
          onConfirm={() => finish.mutateAsync(changes)}
          onClose={() => setStage('running')}
        />
      )}
    </Stack>
  );
}
