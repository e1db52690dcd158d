import { TextInput, type TextInputProps } from '@mantine/core';
import { useState } from 'react';
import { MAX_MARKS } from '#shared/assessment/questions/question';
import {
  readDateTime,
  readMarks,
  writeDateTimeInput,
  writeMarks,
} from '#shared/assessment/tests/typed-values';
import { readTypedNumber } from '#shared/typed-number';
import { NumberField } from '@/ui/number-field';

type Props<Value> = Omit<TextInputProps, 'value' | 'onChange' | 'min' | 'max'> & {
  value: Value;
  onChange: (value: Value) => void;
};

/** Keeps what was typed for as long as it stands for the value, which a preset or another author may replace. */
function useTyped<Value>({ value, onChange }: Props<Value>, read: (text: string) => Value, written: string) {
  const [typed, setTyped] = useState<string>();
  return {
    value: typed !== undefined && Object.is(read(typed), value) ? typed : written,
    onChange({ currentTarget }: { currentTarget: HTMLInputElement }) {
      setTyped(currentTarget.value);
      onChange(read(currentTarget.value));
    },
  };
}

/** Takes fractions. It blocks its form while the value is NaN. */
export function MarksField({ min = 0, ...props }: Props<number> & { min?: number }) {
  const { value } = props;
  const [isVisited, setVisited] = useState(false);
  const typed = useTyped(
    props,
    (text) => readMarks(text) ?? NaN,
    Number.isNaN(value) ? '' : writeMarks(value),
  );
  const problem =
    value >= min && value <= MAX_MARKS ? '' : `Write ${min} to ${MAX_MARKS}, or a fraction such as 1/3`;
  return (
    <TextInput
      {...props}
      {...typed}
      ref={(box) => box?.setCustomValidity(problem)}
      autoComplete="off"
      error={isVisited && problem}
      onBlur={() => setVisited(true)}
    />
  );
}

/** A whole number, or undefined while it is empty. */
export function CountField({ min = 1, ...props }: Props<number | undefined> & { min?: number; max: number }) {
  const typed = useTyped(
    props,
    (text) => (text.trim() ? readTypedNumber(text) : undefined),
    String(props.value || (props.value === 0 ? 0 : '')),
  );
  return <NumberField {...props} {...typed} min={min} decimals={0} />;
}

/** In India's time, wherever the browser is. */
export function TimeField(props: Props<number | null>) {
  const written = props.value === null ? '' : writeDateTimeInput(props.value);
  const typed = useTyped(props, (text) => readDateTime(text) ?? null, written);
  return (
    <TextInput {...props} {...typed} type="datetime-local" min="2000-01-01T00:00" max="2099-12-31T23:59" />
  );
}
