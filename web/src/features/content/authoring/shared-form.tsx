import { Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { atom, useSetAtom } from 'jotai';
import { type ChangeEvent, type ReactNode, useEffect, useState } from 'react';
import { readTypedNumber } from '#shared/typed-number';
import { endPreview } from '@/features/content/catalog/previewing';
import { hasCode } from '@/lib/api-error';
import { FormError } from '@/ui/form-error';
import { useUnsavedGuard } from '@/ui/staff/use-unsaved-guard';

export interface Changes<Fields> {
  set: Partial<Fields>;
  was: Record<string, unknown>;
}

const NONE = { set: {}, was: {} };

export const hasUnsavedEditsAtom = atom(false);

type TextChange = ChangeEvent<HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement>;

/**
 * A form over fields that other authors may edit concurrently. Untouched fields follow the server. Edited
 * fields are sent with their value at the first keystroke, for conflict detection.
 */
export function useSharedForm<Fields extends object>(
  saved: Fields,
  save: (changes: Changes<Fields>) => Promise<unknown>,
) {
  const [{ set, was }, setChanges] = useState<Changes<Fields>>(NONE);
  const [typedNumbers, setTypedNumbers] = useState<Partial<Record<keyof Fields, string>>>({});
  const isDirty = Object.keys(set).length > 0;
  const guard = useUnsavedGuard(isDirty, () => setChanges(NONE));
  const saving = useMutation({
    mutationFn: () => save({ set, was: { ...saved, ...was } }),
    // What was typed while the save was on its way is kept.
    onSuccess: (_, sent: Partial<Fields>) =>
      setChanges((latest) => (latest.set === sent ? NONE : { ...latest, was: {} })),
    // The author has now seen the conflicting value, so saving again may overwrite it.
    onError: (error) => hasCode(error, 'edit_conflict') && setChanges((latest) => ({ ...latest, was: {} })),
  });
  const values = { ...saved, ...set };
  const change = <Field extends keyof Fields>(field: Field, value: Fields[Field]) =>
    setChanges((latest) => ({
      set: { ...latest.set, [field]: value },
      was: { [field]: saved[field], ...latest.was },
    }));

  return {
    values,
    change,
    saving,
    isDirty,
    guard,
    submit: () => saving.mutate(set),
    text: <Field extends keyof Fields>(field: Field) => ({
      value: String(values[field]),
      onChange: (event: TextChange) => change(field, event.currentTarget.value as Fields[Field]),
    }),
    flag: <Field extends keyof Fields>(field: Field) => ({
      checked: !!values[field],
      onChange: (event: ChangeEvent<HTMLInputElement>) =>
        change(field, event.currentTarget.checked as Fields[Field]),
    }),
    /** An empty field is null. */
    number: <Field extends keyof Fields>(field: Field, max: number) => ({
      min: 1,
      max,
      decimals: 0,
      value:
        (field in set ? typedNumbers[field] : undefined) ?? String((values[field] as number | null) ?? ''),
      onChange({ currentTarget: { value } }: TextChange) {
        setTypedNumbers((latest) => ({ ...latest, [field]: value }));
        change(field, (value.trim() ? readTypedNumber(value) : null) as Fields[Field]);
      },
    }),
  };
}

interface Props {
  form: Pick<ReturnType<typeof useSharedForm>, 'isDirty' | 'submit' | 'guard'> & {
    saving: { error: unknown; isPending: boolean; isSuccess: boolean };
  };
  children: ReactNode;
}

export function SharedForm({ form: { isDirty, submit, saving, guard }, children }: Props) {
  const setHasUnsavedEdits = useSetAtom(hasUnsavedEditsAtom);
  useEffect(() => {
    if (!isDirty) return undefined;
    setHasUnsavedEdits(true);
    return () => setHasUnsavedEdits(false);
  }, [isDirty, setHasUnsavedEdits]);

  // Preview starts on the click, before the author has answered whether to leave.
  const isStaying = isDirty && !guard.question;
  useEffect(() => {
    if (isStaying) endPreview();
  }, [isStaying]);

  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Stack gap="sm">
        {children}
        <FormError error={saving.error} />
        <Group gap="sm">
          <Button type="submit" disabled={!isDirty} loading={saving.isPending}>
            Save
          </Button>
          <Text component="output" size="sm" c="dimmed">
            {isDirty ? 'Not saved yet' : saving.isSuccess && 'Saved'}
          </Text>
        </Group>
      </Stack>
      {guard.question}
    </form>
  );
}
