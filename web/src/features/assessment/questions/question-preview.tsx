import { Alert, Button, Stack } from '@mantine/core';
import { useId, useState } from 'react';
import type { Answer } from '#shared/assessment/grading/api';
import { partsFor, toMarks } from '#shared/assessment/grading/marking';
import type { EditedQuestion } from '#shared/assessment/questions/edited-question';
import { keyTexts, letterAt, outcomeOf, toClientAnswerKey } from '#shared/assessment/questions/keys';
import { Question } from './question';
import { RichText } from './rich-text';

const VERDICTS = { right: 'Right', wrong: 'Wrong', left: 'Not answered' };

interface Props {
  question: EditedQuestion;
  title: string;
}

/** A question's options and key in the shape that a student receives, with letters for ids. */
export function withLetters({ range: [least, greatest] = [], ...question }: EditedQuestion) {
  const range = least === undefined || greatest === undefined ? undefined : ([least, greatest] as const);
  const options = question.options?.map(({ text }, at) => ({ id: letterAt(at), text }));
  return { options, ...toClientAnswerKey({ ...question, range }, letterAt) };
}

/** A question as a student gets it, for an author, who has its key. Nothing is saved. */
export function QuestionPreview({ question, title }: Props) {
  const id = useId();
  const [answer, setAnswer] = useState<Answer>(null);
  const [checked, setChecked] = useState(false);
  const { kind, text, format, solution, solutionFormat, marksToAll } = question;
  const { options, ...key } = withLetters(question);
  const outcome = outcomeOf(key, answer);
  const { right, wrong } = partsFor('plain', question);
  const told = marksToAll ? 'Everyone gets the marks' : `The answer is ${keyTexts(key, String).join(' or ')}`;

  return (
    <Stack gap="sm">
      <Question
        title={title}
        question={{
          id,
          kind,
          text,
          format,
          options,
          marks: toMarks(right),
          penalty: toMarks(Math.abs(wrong)),
        }}
        answer={answer}
        onAnswer={setAnswer}
      />
      {checked ? (
        <Alert color={outcome === 'right' ? 'teal' : 'red'} title={`${VERDICTS[outcome]}. ${told}.`}>
          {solution && <RichText text={solution} format={solutionFormat} links />}
        </Alert>
      ) : (
        <Button variant="default" onClick={() => setChecked(true)}>
          Show the answer
        </Button>
      )}
    </Stack>
  );
}
