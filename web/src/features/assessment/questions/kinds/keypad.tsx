import { Button, TextInput } from '@mantine/core';
import { IconBackspace, IconPlusMinus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { withLatinDigits } from '#shared/text/digits';
import { t } from '#shared/text/messages';
import classes from '../question.module.css';

const NUMBER_SO_FAR = /^-?\d{0,12}(\.\d{0,8})?$/;

export const withOtherSign = (typed: string) => (typed.startsWith('-') ? typed.slice(1) : `-${typed}`);

/** The phone's own keyboard stays shut. A physical one works, but types only what the keys could. */
export function Keypad({ typed, onType }: { typed: string; onType: (text: string) => void }) {
  function type(written: string) {
    const text = withLatinDigits(written);
    if (NUMBER_SO_FAR.test(text) || typed.startsWith(text)) onType(text);
  }
  const key = (name: string, text: string, face: ReactNode = name, gridColumn?: string) => (
    <Button
      key={name}
      variant="default"
      fz="lg"
      px={0}
      aria-label={name}
      style={{ gridColumn }}
      onClick={() => type(text)}
    >
      {face}
    </Button>
  );
  const digits = (row: string) => row.split('').map((digit) => key(digit, typed + digit));
  return (
    <div className={classes.keypad}>
      <TextInput
        aria-label={t('Your answer')}
        placeholder={t('Your answer')}
        inputMode="none"
        autoComplete="off"
        value={typed}
        onChange={(event) => type(event.currentTarget.value.trim())}
      />
      {digits('789')}
      {key(t('Backspace'), typed.slice(0, -1), <IconBackspace size={22} aria-hidden />)}
      {digits('456')}
      {key(t('Change the sign'), withOtherSign(typed), <IconPlusMinus size={20} aria-hidden />)}
      {digits('123')}
      {key(t('Decimal point'), `${typed}.`, '.')}
      {key('0', `${typed}0`, '0', 'span 3')}
    </div>
  );
}
