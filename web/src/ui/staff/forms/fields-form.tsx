import { Button, Group, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import { numberProblem, readTypedNumber } from '#shared/typed-number';
import { messageOf } from '@/lib/api-error';
import { notify } from '@/lib/notify';
import { Dialog } from '../../dialog';
import { FormError } from '../../form-error';
import { useUnsavedGuard } from '../use-unsaved-guard';
import { type Field, FieldInput, ruleOf, shownValueOf, type Values } from './fields';

export interface FormProps<Saved> {
  /** What saving will do. */
  text?: string;
  fields: Field[];
  /** Properties that are not fields pass through unchanged. */
  initial?: Partial<Saved>;
  submit?: string;
  save: (values: Saved) => Promise<unknown>;
}

/** The server formats a validation error as `books.3.url: Use an address…`. */
const FIELD_ERROR = /^(?:\S*\.)?(\w+): (.*)$/;

const isBlank = (value: unknown) => typeof value === 'string' && !value.trim();

function problemWith(field: Field, value: unknown) {
  if (isBlank(value)) return field.optional ? undefined : 'Fill this in';
  return field.kind === 'number' ? numberProblem(String(value), ruleOf(field)) : undefined;
}

function storedValueOf(field: Field, value: unknown) {
  if (isBlank(value)) return undefined;
  return field.kind === 'number' ? readTypedNumber(String(value)) : value;
}

/**
 * The server validates, and the form shows its error at the field. When `initial` changes, as it does after
 * an edit conflict, the fields that have been edited keep what was typed.
 */
function useFieldsForm<Saved>({ fields, initial = {}, save }: FormProps<Saved>, onSaved?: () => void) {
  const given: Values = initial;
  const byName = <Value,>(valueOf: (field: Field) => Value) =>
    Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
  const shown = byName((field) => shownValueOf(field, given[field.name]));
  const form = useForm<Values>({
    initialValues: shown,
    validate: (values) => byName((field) => problemWith(field, values[field.name])),
  });
  const guard = useUnsavedGuard(form.isDirty());

  const follow = useEffectEvent(() => {
    const typed = form.getValues();
    const values = byName(({ name }) => (form.isDirty(name) ? typed : shown)[name]);
    form.setValues(values);
    form.resetDirty(shown);
  });
  const version = JSON.stringify(shown);
  useEffect(() => follow(), [version]);

  function complaintIn(error: unknown) {
    const [, name, message] = FIELD_ERROR.exec(messageOf(error)) ?? [];
    return name && fields.some((field) => field.name === name) ? { [name]: message } : undefined;
  }

  const saving = useMutation({
    mutationFn: (values: Values) =>
      save({ ...given, ...byName((field) => storedValueOf(field, values[field.name])) } as Saved),
    onError: (error) => form.setErrors(complaintIn(error) ?? {}),
    onSuccess(_, values) {
      form.resetDirty(values);
      notify({ tone: 'success', message: 'Saved' });
      if (onSaved) guard.leaveSaved(onSaved);
    },
  });
  return { form, guard, saving, error: saving.error && !complaintIn(saving.error) && saving.error };
}

function Form<Saved>({
  text,
  fields,
  submit = 'Save',
  state: { form, guard, saving, error },
}: FormProps<Saved> & { state: ReturnType<typeof useFieldsForm> }) {
  return (
    <form noValidate onSubmit={form.onSubmit((values) => saving.mutate(values))}>
      <Stack gap="sm">
        {text && <Text size="sm">{text}</Text>}
        {fields.map((field) => (
          <FieldInput key={field.name} field={field} form={form} />
        ))}
        <FormError error={error} />
        <Group justify="end">
          <Button type="submit" loading={saving.isPending}>
            {submit}
          </Button>
        </Group>
      </Stack>
      {guard.question}
    </form>
  );
}

export function FieldsForm<Saved>(props: FormProps<Saved>) {
  return <Form {...props} state={useFieldsForm(props)} />;
}

export function FormDialog<Saved>({
  title,
  onClose,
  ...props
}: FormProps<Saved> & { title: string; onClose: () => void }) {
  const state = useFieldsForm(props, onClose);
  return (
    <Dialog title={title} size="32rem" onClose={() => state.guard.leave(onClose)}>
      <Form {...props} state={state} />
    </Dialog>
  );
}
