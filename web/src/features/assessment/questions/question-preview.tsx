import { Alert, Button, Stack } from '@mantine/core';
import { useId, useState } from 'react';
import type { Answer } from '#shared/assessment/grading/api';
import { partsFor, toMarks } from '#shared/assessment/grading/marking';
import { eitherOf, keyTexts, outcomeOf, showKey, showQuestion } from '#shared/assessment/questions/answering';
import type { EditedQuestion } from '#shared/assessment/questions/edited-question';
import { letterAt } from '#shared/assessment/questions/keys';
import { rulesOf } from '#shared/assessment/questions/kinds/index';
import { msg, t } from '#shared/text/messages';
import { Question } from './question';
import { useReadQuestion } from './question-language';
import { RichText } from './rich-text';

const VERDICTS = { right: msg('Right'), wrong: msg('Wrong'), left: msg('Not answered') };

interface Props {
  question: EditedQuestion;
  title: string;
  /** In parts of a mark. */
  worth?: { right: number; wrong: number };
}

/** A question and its key in the shape that a student receives, with letters for ids. */
export function withLetters(question: EditedQuestion) {
  const { answerForm, optionsOf } = rulesOf(question);
  const layout = {
    answerForm,
    options: optionsOf(question).map((_, index) => ({ id: letterAt(index), index })),
  };
  return { ...showQuestion(question, layout), ...showKey(question, layout) };
}

/** A question as a student gets it, for an author, who has its key. Nothing is saved. */
export function QuestionPreview({ question, title, worth }: Props) {
  const id = useId();
  const [answer, setAnswer] = useState<Answer>(null);
  const [checked, setChecked] = useState(false);
  const shown = withLetters(question);
  const { solution, solutionFormat, marksToAll } = useReadQuestion(shown);
  const outcome = outcomeOf(shown, answer);
  const { right, wrong } = worth ?? partsFor('plain', question);
  const told = marksToAll
    ? t('Everyone gets the marks')
    : t('The answer is {answer}', { answer: eitherOf(keyTexts(shown, String)) });

  return (
    <Stack gap="sm">
      <Question
        title={title}
        question={{ ...shown, id, marks: toMarks(right), penalty: toMarks(Math.abs(wrong)) }}
        answer={answer}
        onAnswer={setAnswer}
      />
      {checked ? (
        <Alert
          color={outcome === 'right' ? 'teal' : 'red'}
          title={t('{verdict}. {answer}.', { verdict: t(VERDICTS[outcome]), answer: told })}
        >
          {solution && <RichText text={solution} format={solutionFormat} links />}
        </Alert>
      ) : (
        <Button variant="default" onClick={() => setChecked(true)}>
          {t('Show the answer')}
        </Button>
      )}
    </Stack>
  );
}
