import { Button, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { Me } from '#shared/accounts/auth/api';
import {
  codeChannels,
  type ContactKind,
  LOGIN_METHOD_NAMES,
  type LoginMethod,
} from '#shared/accounts/auth/login-methods';
import { t } from '#shared/text/messages';
import { CodeEntry } from '@/features/accounts/auth/code-entry';
import { api } from '@/lib/api';
import { FormError } from '@/ui/form-error';
import { loginOptions } from './queries';
import { ignoreStaleLogin } from './require-recent-login';

interface Props {
  me: Me;
  action: 'remove' | 'link';
  way: LoginMethod;
  /** What the change will do. */
  text: string;
  onApproved: (code?: string) => Promise<unknown>;
  onError: (error: Error) => void;
}

/** Asks for a code sent to a contact that the change leaves in place, if the account has one. */
export function ApprovalForm({ me, action, way, text, onApproved, onError }: Props) {
  const channels = codeChannels(me, way, loginOptions());
  const sendCode = (via?: ContactKind) => api.waysIn.sendApprovalCode({ action, way, via });
  const sending = useMutation({
    async mutationFn(via?: ContactKind) {
      const { sentTo } = await sendCode(via);
      if (!sentTo) await onApproved();
      return sentTo;
    },
    onError,
  });

  if (sending.data) {
    return (
      <CodeEntry
        sentTo={sending.data}
        onCode={onApproved}
        onResend={() => sendCode(sending.variables)}
        onResendError={onError}
        onRestart={sending.reset}
      />
    );
  }
  return (
    <Stack>
      <Text>{text}</Text>
      <FormError error={ignoreStaleLogin(sending.error)} />
      {(channels.length > 0 ? channels : [undefined]).map((via, place) => (
        <Button
          key={via ?? 'none'}
          variant={place === 0 ? 'filled' : 'default'}
          loading={sending.isPending && sending.variables === via}
          onClick={() => sending.mutate(via)}
        >
          {via ? t('Send a code to my {contact}', { contact: t(LOGIN_METHOD_NAMES[via]) }) : t('Continue')}
        </Button>
      ))}
    </Stack>
  );
}
