import { TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import type { ContactKind } from '#shared/accounts/auth/ways-in';
import { emailProblem, tidyEmail } from '#shared/accounts/validation';
import { CodeEntry } from '@/features/accounts/auth/code-entry';
import { checkNumber, emptyPhone, PhoneField, phoneOf } from '@/features/accounts/auth/phone-field';
import { SendCodeForm } from '@/features/accounts/auth/send-code-form';
import { unlessStale } from './after-fresh-login';
import { sendContactCode, setContact } from './queries';

interface Props {
  kind: ContactKind;
  onError: (error: Error) => void;
  onDone: () => void;
}

/** Asks for a new e-mail address or phone number, and then for the code that is sent to it. */
export function ContactForm({ kind, onError, onDone }: Props) {
  const form = useForm({
    initialValues: { email: '', ...emptyPhone() },
    validate: kind === 'email' ? { email: emailProblem } : { number: checkNumber },
  });
  const contact = kind === 'email' ? tidyEmail(form.values.email) : phoneOf(form.values);
  const sending = useMutation({ mutationFn: () => sendContactCode(kind, contact), onError });

  if (sending.isSuccess) {
    return (
      <CodeEntry
        sentTo={contact}
        onCode={(code) => setContact(kind, contact, code).then(onDone)}
        onResend={() => sendContactCode(kind, contact)}
        onResendError={onError}
        onRestart={sending.reset}
      />
    );
  }
  return (
    <SendCodeForm
      sending={{ isPending: sending.isPending, error: unlessStale(sending.error) }}
      onSubmit={form.onSubmit(() => sending.mutate())}
    >
      {kind === 'email' ? (
        <TextInput
          label="New email"
          type="email"
          autoComplete="email"
          data-autofocus
          {...form.getInputProps('email')}
        />
      ) : (
        <PhoneField form={form} />
      )}
    </SendCodeForm>
  );
}
