import { Text } from '@mantine/core';
import type { Answer } from '#shared/assessment/grading/api';
import { eitherOf, keyTexts } from '#shared/assessment/questions/answering';
import { letterAt } from '#shared/assessment/questions/keys';
import { listIn } from '#shared/assessment/questions/kinds/rules';
import { t } from '#shared/text/messages';
import { rich } from '@/lib/rich';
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
  return rich('Right answer: {answer}.', { answer: <strong>{eitherOf(keys)}</strong> });
}

/** The review of an answer that was typed. */
export function TypedReview(question: AnsweredQuestion) {
  const { answer, caseSensitive, marksToAll } = question;
  if (answer === undefined && marksToAll) return null;
  return (
    <Text className="breakable">
      {answer !== undefined && (
        <>
          {rich('Your answer: {answer}.', {
            answer: <strong>{String(answer ?? t('none')).trim()}</strong>,
          })}{' '}
        </>
      )}
      <RightAnswers {...question} />
      {caseSensitive && ` ${t('Capital letters matter.')}`}
    </Text>
  );
}
