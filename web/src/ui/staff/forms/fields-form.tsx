import { Button, Group, Stack, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useEffect, useEffectEvent, useRef } from 'react';
import { numberProblem, readTypedNumber } from '#shared/typed-number';
import { messageOf } from '@/lib/api-error';
import { notify } from '@/lib/notify';
import { ConfirmDialog } from '../../confirm-dialog';
import { Dialog } from '../../dialog';
import { FormError } from '../../form-error';
import { useUnsavedGuard } from '../use-unsaved-guard';
import { type Field, FieldInput, ruleOf, shownValueOf, type Values } from './fields';

export interface FormProps<Saved, Result = unknown> {
  /** What saving will do. */
  text?: string;
  fields: Field[];
  /** Properties that are not fields pass through unchanged. */
  initial?: Partial<Saved>;
  submit?: string;
  /** The form changes a draft that its page saves later, so it must not say that it has saved. */
  isDraft?: boolean;
  /** Shown under the fields, about what has been typed. */
  renderNote?: (values: Values) => ReactNode;
  /** For what cannot be undone: checks the values, and gives a question to ask before they are saved. */
  review?: (values: Saved) => Promise<{ title: string; text: string; yes: string }>;
  save: (values: Saved) => Promise<Result>;
}

/** The server formats a validation error as `books.3.url: Use an address…`. */
const FIELD_ERROR = /^(?:\S*\.)?(\w+): (.*)$/;

const isBlank = (value: unknown) => typeof value === 'string' && !value.trim();

const isShown = (field: Field, values: Values) => field.isShown?.(values) ?? true;

function problemWith(field: Field, values: Values) {
  const value = values[field.name];
  if (!isShown(field, values)) return undefined;
  if (isBlank(value)) return field.optional ? undefined : 'Fill this in';
  return field.kind === 'number' ? numberProblem(String(value), ruleOf(field)) : undefined;
}

function storedValueOf(field: Field, values: Values) {
  const value = values[field.name];
  if (isBlank(value) || !isShown(field, values)) return undefined;
  return field.kind === 'number' ? readTypedNumber(String(value)) : value;
}

/**
 * The server validates, and the form shows its error at the field. When `initial` changes, as it does after
 * an edit conflict, the fields that have been edited keep what was typed.
 */
function useFieldsForm<Saved, Result>(
  { fields, initial = {}, isDraft, review, save }: FormProps<Saved, Result>,
  onSaved?: (result: Result) => void,
) {
  const given: Values = initial;
  const byName = <Value,>(valueOf: (field: Field) => Value) =>
    Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
  const shown = byName((field) => shownValueOf(field, given[field.name]));
  const form = useForm<Values>({
    initialValues: shown,
    validate: (values) => byName((field) => problemWith(field, values)),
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

  const toSaved = (values: Values) =>
    ({ ...given, ...byName((field) => storedValueOf(field, values)) }) as Saved;
  const onError = (error: unknown) => form.setErrors(complaintIn(error) ?? {});
  const reviewing = useMutation({ mutationFn: async (values: Values) => review?.(toSaved(values)), onError });
  const saving = useMutation({
    mutationFn: (values: Values) => save(toSaved(values)),
    onError,
    onSuccess(result, values) {
      form.resetDirty(values);
      if (!isDraft) notify({ tone: 'success', message: 'Saved' });
      if (onSaved) guard.leaveSaved(() => onSaved(result));
    },
  });
  const { mutate: send, isPending, error } = review ? reviewing : saving;
  const confirmation = reviewing.data && (
    <ConfirmDialog
      {...reviewing.data}
      onConfirm={() => saving.mutateAsync(reviewing.variables)}
      onClose={reviewing.reset}
    />
  );
  return {
    form,
    guard,
    send: (values: Values) => send(values),
    isPending,
    confirmation,
    error: error && !complaintIn(error) && error,
  };
}

function Form<Saved>({
  text,
  fields,
  isDraft,
  submit = isDraft ? 'Done' : 'Save',
  renderNote,
  state: { form, guard, send, isPending, confirmation, error },
}: FormProps<Saved> & { state: ReturnType<typeof useFieldsForm> }) {
  // In a long form the field at fault may be far from the button.
  const element = useRef<HTMLFormElement>(null);
  const isRefused = !isPending && Object.keys(form.errors).length > 0;
  useEffect(() => {
    if (isRefused) element.current?.querySelector('[aria-invalid=true]')?.scrollIntoView({ block: 'center' });
  }, [isRefused]);
  return (
    <form ref={element} noValidate onSubmit={form.onSubmit(send)}>
      <Stack gap="sm">
        {text && <Text size="sm">{text}</Text>}
        {fields
          .filter((field) => isShown(field, form.values))
          .map((field) => (
            <FieldInput key={field.name} field={field} form={form} />
          ))}
        {renderNote?.(form.values)}
        <FormError error={error} />
        <Group justify="end">
          <Button type="submit" loading={isPending}>
            {submit}
          </Button>
        </Group>
      </Stack>
      {confirmation}
      {guard.question}
    </form>
  );
}

export function FieldsForm<Saved>(props: FormProps<Saved>) {
  return <Form {...props} state={useFieldsForm(props)} />;
}

export function FormDialog<Saved, Result = unknown>({
  title,
  onClose,
  ...props
}: FormProps<Saved, Result> & { title: string; onClose: (saved?: Result) => void }) {
  const state = useFieldsForm(props, onClose);
  return (
    <Dialog title={title} size="32rem" onClose={() => state.guard.leave(() => onClose())}>
      <Form {...props} state={state} />
    </Dialog>
  );
}
