import { Button, Stack } from '@mantine/core';
import { useState } from 'react';
import type { Answer } from '#shared/assessment/grading/api';
import { isAnswered } from '#shared/assessment/grading/marking';
import { t } from '#shared/text/messages';
import { useStopwatch } from '@/features/assessment/grading/attempt/use-stopwatch';
import { AnswerableQuestion } from '@/features/assessment/questions/question';
import { notifyFailure } from '@/lib/notify';
import { useCheckAnswer, useFinishSet } from './queries';
import { QuestionNumbers, useCurrentQuestion } from './question-numbers';
import { QuestionHeading, Solution, Verdict } from './question-parts';
import { type RunningSet, SetHeader } from './set-header';
import classes from './practice.module.css';

/** A second tap on Check would land on Next, which takes its place, and skip the solution. */
const isRepeatedClick = ({ detail }: { detail: number }) => detail > 1;

export function UntimedSet({ set }: { set: RunningSet }) {
  const { id, questions } = set;
  const { question, number, goTo } = useCurrentQuestion(questions);
  const [drafts, setDrafts] = useState<Record<string, Answer>>({});
  const check = useCheckAnswer(id);
  const finish = useFinishSet(id);
  const takeTime = useStopwatch(question.id);
  const draft = drafts[question.id] ?? null;
  const next = [...questions.slice(number), ...questions].find(({ outcome }) => !outcome);

  const end = () => finish.mutate([], { onError: notifyFailure });
  const advance = () => (next ? goTo(questions.indexOf(next) + 1) : end());
  function send(answer: Answer) {
    goTo(number);
    check.mutate({ questionId: question.id, answer, spent: takeTime(question.id) });
  }
  return (
    <Stack gap="sm">
      <SetHeader set={set}>
        <Button variant="default" px="md" disabled={finish.isPending || check.isPending} onClick={end}>
          {t('End')}
        </Button>
      </SetHeader>
      <QuestionNumbers questions={questions} current={number} goTo={goTo} />
      <Stack key={question.id} component="section" aria-label={t('Question')} gap="sm">
        <QuestionHeading setId={id} question={question} number={number} takesFocus />
        {question.outcome ? (
          <Solution question={question} />
        ) : (
          <AnswerableQuestion
            question={question}
            answer={draft}
            onAnswer={(answer) => setDrafts({ ...drafts, [question.id]: answer })}
          />
        )}
      </Stack>
      <div className={classes.actions}>
        {question.outcome ? (
          <>
            <Verdict {...question} />
            <Button
              key="next"
              flex="none"
              loading={finish.isPending}
              onClick={(event) => isRepeatedClick(event) || advance()}
            >
              {next ? t('Next') : t('See summary')}
            </Button>
          </>
        ) : (
          <>
            <Button variant="default" px="md" disabled={check.isPending} onClick={() => send(null)}>
              {t('Show the answer')}
            </Button>
            <Button
              key="check"
              disabled={!isAnswered(draft)}
              loading={check.isPending}
              onClick={() => send(draft)}
            >
              {t('Check')}
            </Button>
          </>
        )}
      </div>
    </Stack>
  );
}
