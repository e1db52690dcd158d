import { Checkbox, Group, MultiSelect, NativeSelect, Switch, Textarea, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ComponentType, ReactNode } from 'react';
import { NumberField } from '../../number-field';
import { PictureField } from './picture-field';

export type Values = Record<string, unknown>;

interface Choice {
  value: string;
  label: string;
}

export type Field = {
  /** The field's key among the values, which is also its name in the server's validation errors. */
  name: string;
  label: string;
  hint?: string;
  optional?: boolean;
  /** Without it the field is always shown. One that is hidden is saved as absent. */
  isShown?: (values: Values) => boolean;
} & (
  | { kind?: 'text' | 'long' | 'date' | 'datetime-local' | 'switch' }
  | { kind: 'number'; decimals?: number }
  | { kind: 'one' | 'several'; choices: Choice[] }
  | { kind: 'picture'; width: number; height: number }
  | { kind: 'own'; Input: ComponentType<OwnInputProps> }
);

/** What a console's own kind of input is given. */
export interface OwnInputProps {
  label: string;
  description?: string;
  error?: ReactNode;
  value: string;
  onChange: (value: string) => void;
}

const MAX_CHECKBOXES = 12;

export const REASON: Field = { name: 'reason', label: 'Reason', hint: 'It is kept in the audit log.' };

export const ruleOf = ({ decimals = 0 }: { decimals?: number }) => ({ min: 0, decimals });

/** What a field shows for a stored value, which may be absent. */
export function shownValueOf(field: Field, value: unknown) {
  if (typeof value === 'number') return String(value);
  if (value !== undefined && value !== null) return value;
  if (field.kind === 'one') return field.choices[0]?.value ?? '';
  if (field.kind === 'several') return [];
  return field.kind === 'switch' ? false : '';
}

export function FieldInput({ field, form }: { field: Field; form: UseFormReturnType<Values> }) {
  const { name, label, hint: description, optional } = field;
  const props = {
    label: optional ? `${label} (optional)` : label,
    description,
    size: 'md',
    ...form.getInputProps(name),
  };
  switch (field.kind) {
    case 'long':
      return <Textarea {...props} autosize minRows={3} maxRows={14} />;
    case 'number':
      return <NumberField {...props} {...ruleOf(field)} />;
    case 'one':
      return <NativeSelect {...props} data={field.choices} />;
    case 'several':
      if (field.choices.length > MAX_CHECKBOXES)
        return (
          <MultiSelect
            {...props}
            data={field.choices}
            searchable
            nothingFoundMessage="Nothing has that name"
          />
        );
      return (
        <Checkbox.Group {...props}>
          <Group gap="0 1.25rem">
            {field.choices.map((choice) => (
              <Checkbox key={choice.value} {...choice} size="md" color="teal" py={10} />
            ))}
          </Group>
        </Checkbox.Group>
      );
    case 'switch':
      return (
        <Switch
          label={label}
          description={description}
          size="md"
          color="teal"
          py={8}
          {...form.getInputProps(name, { type: 'checkbox' })}
        />
      );
    case 'own':
      return (
        <field.Input
          label={label}
          description={description}
          error={form.errors[name]}
          value={form.values[name] as string}
          onChange={(value) => form.setFieldValue(name, value)}
        />
      );
    case 'picture':
      return (
        <PictureField
          {...field}
          error={form.errors[name]}
          path={form.values[name] as string}
          onChange={(path) => form.setFieldValue(name, path)}
        />
      );
    default:
      return <TextInput {...props} type={field.kind ?? 'text'} />;
  }
}
