import { TextInput } from '@mantine/core';
import { MAX_TYPED_LENGTH } from '#shared/assessment/questions/spelling';
import { msg, t } from '#shared/text/messages';
import { TypedReview } from './parts';
import type { InputProps, KindView } from './view';

function WordsField({ question, answer, onAnswer }: InputProps) {
  return (
    <TextInput
      aria-label={t('Your answer')}
      placeholder={t('Your answer')}
      description={question.caseSensitive && t('Capital letters matter.')}
      type="text"
      autoComplete="off"
      autoCorrect="off"
      autoCapitalize="none"
      spellCheck={false}
      maxLength={MAX_TYPED_LENGTH}
      maw="28rem"
      value={typeof answer === 'string' ? answer : ''}
      onChange={(event) => onAnswer(event.currentTarget.value.trimStart() || null)}
    />
  );
}

export const short: KindView = { legend: msg('Type your answer'), Input: WordsField, Review: TypedReview };
