import { CloseButton, Group, TextInput } from '@mantine/core';
import { useState } from 'react';
import { msg, t } from '#shared/text/messages';
import { calculate } from './calculate';
import { continueFromResult, appendKey } from './calculator-input';
import classes from './tools.module.css';

const KEYS = [
  ['sin', 'cos', 'tan', 'asin', 'acos', 'atan'],
  ['ln', 'log', '√', '^', '(', ')'],
  ['π', '7', '8', '9', '÷', 'AC'],
  ['e', '4', '5', '6', '×', msg('Del')],
  ['!', '1', '2', '3', '−', 'unit'],
  ['10^', '0', '.', '00', '+', '='],
].flat();

export default function Calculator({ onClose }: { onClose: () => void }) {
  const [keyed, setKeyed] = useState('');
  const [result, setResult] = useState('');
  const [degrees, setDegrees] = useState(true);
  const [failed, setFailed] = useState(false);

  function edit(text: string) {
    setKeyed(continueFromResult(result, text));
    setResult('');
    setFailed(false);
  }

  function workOut() {
    const value = calculate(keyed, { degrees });
    setFailed(keyed !== '' && value === undefined);
    if (value === undefined) return;
    setKeyed(String(value));
    setResult(String(value));
  }

  function press(key: string) {
    if (key === '=') workOut();
    else if (key === 'unit') setDegrees(!degrees);
    // After a result, e starts a new number and is not a factor.
    else edit(appendKey(result && key === 'e' ? '' : keyed, key));
  }

  return (
    <section
      aria-label={t('Calculator')}
      data-calculator
      className={`${classes.panel} ${classes.calculator}`}
    >
      <Group gap={4} wrap="nowrap" align="start">
        <TextInput
          aria-label={t('Calculation')}
          inputMode="none"
          autoComplete="off"
          maxLength={200}
          flex={1}
          value={keyed}
          error={failed && t('That has no value')}
          onChange={(event) => edit(event.currentTarget.value)}
          onKeyDown={(event) => event.key === 'Enter' && workOut()}
        />
        <CloseButton aria-label={t('Close the calculator')} size={44} iconSize={22} onClick={onClose} />
      </Group>
      <div className={classes.pad}>
        {KEYS.map((key) => (
          <button
            key={key}
            type="button"
            className={classes.key}
            data-filled={key === '='}
            onClick={() => press(key)}
          >
            {key === 'unit' ? (degrees ? t('Deg') : t('Rad')) : t(key)}
          </button>
        ))}
      </div>
    </section>
  );
}
