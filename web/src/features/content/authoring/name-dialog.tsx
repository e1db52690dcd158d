import { Stack, TextInput } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { type ReactNode, useState } from 'react';
import { MAX_NAME_LENGTH } from '#shared/content/authoring/limits';
import { hasCode } from '@/lib/api-error';
import { Dialog } from '@/ui/dialog';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';

interface Props {
  title: string;
  /** The confirm button's label. */
  yes: string;
  /** The current name, when renaming. */
  name?: string;
  /** Gets the new name, the name as last seen, and the other fields by their `name`. */
  onSubmit: (sent: { name: string; was: string; field: (name: string) => string }) => Promise<unknown>;
  onClose: () => void;
  children?: ReactNode;
}

/** Asks for a name, and for any other fields given as children. */
export function NameDialog({ title, yes, name: saved = '', onSubmit, onClose, children }: Props) {
  const [seen, setSeen] = useState<string | undefined>(saved);
  const sending = useMutation({
    mutationFn(form: FormData) {
      const field = (name: string) => form.get(name) as string;
      return onSubmit({ name: field('name'), was: seen ?? saved, field });
    },
    onSuccess: () => onClose(),
    onError: (error) => hasCode(error, 'edit_conflict') && setSeen(undefined),
  });
  return (
    <Dialog title={title} size="28rem" onClose={onClose}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          sending.mutate(new FormData(event.currentTarget));
        }}
      >
        <Stack gap="sm">
          <TextInput
            label="Name"
            name="name"
            defaultValue={saved}
            maxLength={MAX_NAME_LENGTH}
            required
            autoComplete="off"
            data-autofocus
          />
          {children}
          <FormError error={sending.error} />
          <FormButtons type="submit" loading={sending.isPending} onCancel={onClose}>
            {yes}
          </FormButtons>
        </Stack>
      </form>
    </Dialog>
  );
}
