import { type ReactNode, useId } from 'react';
import { formatCount } from '@/lib/format';
import classes from './practice.module.css';

interface Props<Value> {
  legend: string;
  options: { value: Value; label: string; count?: number }[];
  chosen: Value[];
  /** Whether several can be chosen. */
  isMultiple?: boolean;
  onChange: (chosen: Value[], pressed: Value) => void;
  children?: ReactNode;
}

export function Choices<Value extends string | number>({
  legend,
  options,
  chosen,
  isMultiple,
  onChange,
  children,
}: Props<Value>) {
  const name = useId();
  const toggled = (value: Value) =>
    chosen.includes(value) ? chosen.filter((each) => each !== value) : [...chosen, value];
  return (
    <fieldset className={classes.choices}>
      <legend>{legend}</legend>
      {options.map(({ value, label, count }) => (
        <label key={value} className={classes.choice}>
          <input
            type={isMultiple ? 'checkbox' : 'radio'}
            name={name}
            checked={chosen.includes(value)}
            onChange={() => onChange(isMultiple ? toggled(value) : [value], value)}
          />
          {label} {count !== undefined && <small>{formatCount(count)}</small>}
        </label>
      ))}
      {children}
    </fieldset>
  );
}
