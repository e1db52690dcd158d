import { ActionIcon, Group, TextInput } from '@mantine/core';
import { IconPlusMinus } from '@tabler/icons-react';
import { useState } from 'react';
import { withLatinDigits } from '#shared/text/digits';
import { msg, t } from '#shared/text/messages';
import { Keypad, withOtherSign } from './keypad';
import { TypedReview } from './parts';
import type { InputProps, KindView } from './view';

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,2})?$/i;

function numberIn(typed: string) {
  const text = withLatinDigits(typed).trim();
  return NUMBER.test(text) && Number.isFinite(Number(text)) ? Number(text) : null;
}

function NumberField({ answer, onAnswer, hasKeypad }: InputProps) {
  const [draft, setDraft] = useState('');
  const number = typeof answer === 'number' ? answer : null;
  // The draft keeps a half-typed `1.` or `-`, and is dropped when the answer is cleared or changed elsewhere.
  const typed = numberIn(draft) === number ? draft : String(number ?? '');
  function type(text: string) {
    setDraft(text);
    onAnswer(numberIn(text));
  }
  if (hasKeypad) return <Keypad typed={typed} onType={type} />;
  return (
    <Group gap="xs" align="start" wrap="nowrap">
      <TextInput
        aria-label={t('Your answer')}
        placeholder={t('Your answer')}
        type="text"
        inputMode="decimal"
        autoComplete="off"
        w="16rem"
        value={typed}
        error={
          number === null && !/^[+-]?\.?$/.test(typed.trim()) && t('Use digits and a point, such as 1250.5')
        }
        onChange={(event) => type(event.currentTarget.value)}
      />
      {/* Some phones' number keyboards have no minus key. */}
      <ActionIcon
        variant="default"
        radius="md"
        aria-label={t('Change the sign')}
        onClick={() => type(withOtherSign(typed))}
      >
        <IconPlusMinus size={20} />
      </ActionIcon>
    </Group>
  );
}

export const numeric: KindView = { legend: msg('Enter a number'), Input: NumberField, Review: TypedReview };
