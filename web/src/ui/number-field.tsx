import { TextInput, type TextInputProps } from '@mantine/core';
import { useState } from 'react';
import { numberProblem, type NumberRule } from '#shared/typed-number';

type Props = Omit<TextInputProps, 'value' | 'min' | 'max'> & NumberRule & { value?: string };

/**
 * Holds exactly what was typed, and blocks its form while that is not a valid number. Read it with
 * `readTypedNumber`. The browser's own number input drops invalid characters, and so turns `7,5` into 75.
 */
export function NumberField({ min, max, decimals, value = '', error, onBlur, ...input }: Props) {
  const [isVisited, setVisited] = useState(false);
  const problem = value.trim() ? numberProblem(value, { min, max, decimals }) : undefined;
  return (
    <TextInput
      {...input}
      ref={(box) => box?.setCustomValidity(problem ?? '')}
      // Some phones' number keyboards have no minus key.
      inputMode={min === undefined ? 'text' : 'decimal'}
      autoComplete="off"
      value={value}
      error={error ?? (isVisited && problem)}
      onBlur={(event) => {
        setVisited(true);
        onBlur?.(event);
      }}
    />
  );
}
