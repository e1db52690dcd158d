import { TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import type { ContactKind } from '#shared/accounts/auth/login-methods';
import { emailProblem, normalizeEmail } from '#shared/accounts/validation';
import { t } from '#shared/text/messages';
import { CodeEntry } from '@/features/accounts/auth/code-entry';
import { checkNumber, emptyPhone, PhoneField, phoneOf } from '@/features/accounts/auth/phone-field';
import { SendCodeForm } from '@/features/accounts/auth/send-code-form';
import { sendContactCode, setContact } from './queries';
import { ignoreStaleLogin } from './require-recent-login';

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
  const contact = kind === 'email' ? normalizeEmail(form.values.email) : phoneOf(form.values);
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
      sending={{ isPending: sending.isPending, error: ignoreStaleLogin(sending.error) }}
      onSubmit={form.onSubmit(() => sending.mutate())}
    >
      {kind === 'email' ? (
        <TextInput
          label={t('New email')}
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
