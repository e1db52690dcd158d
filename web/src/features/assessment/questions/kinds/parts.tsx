import { Text } from '@mantine/core';
import type { Answer } from '#shared/assessment/grading/api';
import { keyTexts } from '#shared/assessment/questions/answering';
import { letterAt } from '#shared/assessment/questions/keys';
import { listIn } from '#shared/assessment/questions/kinds/rules';
import type { AnsweredQuestion } from './view';

export function toggleOption(answer: Answer, optionId: string) {
  const chosen = listIn(answer);
  return chosen.includes(optionId) ? chosen.filter((id) => id !== optionId) : [...chosen, optionId];
}

/** Every right answer, in words or by its options' letters. */
export function RightAnswers(question: AnsweredQuestion) {
  const { options = [] } = question;
  const keys = keyTexts(question, (id) => letterAt(options.findIndex((option) => option.id === id)));
  if (keys.length === 0) return null;
  return (
    <>
      Right answer: <strong>{keys.join(' or ')}</strong>.
    </>
  );
}

/** The review of an answer that was typed. */
export function TypedReview(question: AnsweredQuestion) {
  const { answer, caseSensitive, marksToAll } = question;
  if (answer === undefined && marksToAll) return null;
  return (
    <Text className="breakable">
      {answer !== undefined && (
        <>
          Your answer: <strong>{String(answer ?? 'none').trim()}</strong>.{' '}
        </>
      )}
      <RightAnswers {...question} />
      {caseSensitive && ' Capital letters matter.'}
    </Text>
  );
}
