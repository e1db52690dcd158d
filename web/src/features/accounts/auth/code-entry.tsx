import { Button, PinInput, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useRef, useState } from 'react';
import { CODE_LENGTH } from '#shared/accounts/auth/codes';
import { t } from '#shared/text/messages';
import { hasCode } from '@/lib/api-error';
import { FormError } from '@/ui/form-error';

interface Props {
  /** A phone number or an e-mail address. */
  sentTo: string;
  onCode: (code: string) => Promise<unknown>;
  onResend: () => Promise<unknown>;
  onResendError?: (error: Error) => void;
  /** Goes back to the number, which may have been mistyped. */
  onRestart: () => void;
}

/** Six boxes that submit themselves when full, and one chance to have the code sent again. */
export function CodeEntry({ sentTo, onCode, onResend, onResendError, onRestart }: Props) {
  const [typed, setTyped] = useState('');
  const firstBox = useRef<HTMLInputElement>(null);
  useEffect(() => firstBox.current?.focus(), []);
  const check = useMutation({
    mutationFn: (code: string) => onCode(code),
    onError() {
      setTyped('');
      firstBox.current?.focus();
    },
  });
  const resend = useMutation({
    mutationFn: () => onResend(),
    onMutate: () => check.reset(),
    onError: onResendError,
  });
  return (
    <Stack>
      <Text>{t('Enter the code that we sent to {sentTo}.', { sentTo })}</Text>
      <PinInput
        ref={firstBox}
        length={CODE_LENGTH}
        type="number"
        oneTimeCode
        placeholder=""
        size="md"
        gap={6}
        mx="auto"
        getInputProps={(index) => ({ 'aria-label': t('Digit {number}', { number: index + 1 }) })}
        readOnly={check.isPending}
        value={typed}
        onChange={setTyped}
        onComplete={(code) => check.mutate(code)}
      />
      <FormError error={check.error ?? (hasCode(resend.error, 'login_again') ? null : resend.error)} />
      <Button
        variant="default"
        disabled={resend.isSuccess}
        loading={check.isPending || resend.isPending}
        onClick={() => resend.mutate()}
      >
        {resend.isSuccess ? t('Sent again') : t('Resend the code')}
      </Button>
      <Button variant="subtle" mt={-6} onClick={onRestart}>
        {t('Start again')}
      </Button>
    </Stack>
  );
}
