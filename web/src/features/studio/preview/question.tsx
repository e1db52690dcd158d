import { Alert, Button, Stack } from '@mantine/core';
import { useId, useState } from 'react';
import type { Answer } from '#shared/api/grading';
import type { EditedQuestion } from '#shared/api/studio-banks';
import { judge, partsFor, toMarks } from '#shared/assessment/marking';
import { OPTION_LETTERS, Question } from '../../assessment/attempt/question';
import { RichText } from '../../assessment/rich-text';

const VERDICTS = { right: 'Right', wrong: 'Wrong', left: 'Not answered' };

interface Props {
  question: EditedQuestion;
  title: string;
}

/** A question as a student gets it, for an author, who has its key. Nothing is saved. */
export function QuestionPreview({ question, title }: Props) {
  const id = useId();
  const [answer, setAnswer] = useState<Answer>(null);
  const [checked, setChecked] = useState(false);
  const { kind, text, solution, range: [least = NaN, greatest = least] = [] } = question;
  const options = question.options?.map((option, at) => ({ ...option, id: OPTION_LETTERS.charAt(at) }));
  const letters = options?.filter(({ correct }) => correct).map((option) => option.id);
  const outcome = judge(letters ? { options: letters } : { range: [least, greatest] }, answer);
  const { right, wrong } = partsFor('plain', question);

  return (
    <Stack gap="sm">
      <Question
        title={title}
        question={{ id, kind, text, options, marks: toMarks(right), penalty: toMarks(Math.abs(wrong)) }}
        answer={answer}
        onAnswer={setAnswer}
      />
      {checked ? (
        <Alert
          color={outcome === 'right' ? 'teal' : 'red'}
          title={`${VERDICTS[outcome]}. The answer is ${letters?.join(', ') ?? [...new Set([least, greatest])].join(' to ')}.`}
        >
          {solution && <RichText text={solution} />}
        </Alert>
      ) : (
        <Button variant="default" onClick={() => setChecked(true)}>
          Show the answer
        </Button>
      )}
    </Stack>
  );
}
