import { TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { nameProblem } from '#shared/accounts/validation';
import { t } from '#shared/text/messages';
import { registerPhone, sendLoginCode } from './phone-actions';
import { checkNumber, emptyPhone, PhoneField, phoneOf } from './phone-field';
import { SendCodeForm } from './send-code-form';

interface Props {
  isSignUp: boolean;
  redirect: string;
  onDone?: (signedIn: boolean) => void;
}

export function PhoneForm({ isSignUp, redirect, onDone }: Props) {
  const navigate = useNavigate();
  const form = useForm({
    initialValues: { name: '', ...emptyPhone() },
    validate: { name: (name) => (isSignUp ? nameProblem(name) : undefined), number: checkNumber },
  });
  const phone = phoneOf(form.values);
  const sending = useMutation({
    async mutationFn() {
      await (isSignUp ? registerPhone(form.values.name, phone) : sendLoginCode(phone));
      onDone?.(false);
      // A page of its own, because a phone may reload this one while its owner reads the SMS.
      return navigate('/user-verification', { state: { number: phone, redirect, isLogin: !isSignUp } });
    },
  });

  return (
    <SendCodeForm sending={sending} onSubmit={form.onSubmit(() => sending.mutate())}>
      {isSignUp && <TextInput label={t('Name')} autoComplete="name" {...form.getInputProps('name')} />}
      <PhoneField form={form} />
    </SendCodeForm>
  );
}
