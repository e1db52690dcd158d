import { Text } from '@mantine/core';
import { useState } from 'react';
import type { Me } from '#shared/accounts/auth/api';
import {
  canRemoveLoginMethod,
  hasLoginMethod,
  isContactKind,
  LAST_LOGIN_METHOD,
  LOGIN_METHOD_NAMES,
  type LoginMethod,
} from '#shared/accounts/auth/login-methods';
import { msg, t } from '#shared/text/messages';
import { redirectToLinkProvider } from '@/features/accounts/auth/link-provider';
import { notify } from '@/lib/notify';
import { Dialog } from '@/ui/dialog';
import { ApprovalForm } from './approval-form';
import { ContactForm } from './contact-form';
import { loginOptions, removeLoginMethod } from './queries';
import { RequireRecentLogin } from './require-recent-login';

export interface LoginMethodChange {
  action: 'set' | 'remove';
  way: LoginMethod;
}

const REMOVAL_WARNINGS: Record<LoginMethod, string> = {
  email: msg(
    'Your email and password will no longer log in, and you will get receipts and replies only in the app.',
  ),
  phone: msg('Your mobile number will no longer log in.'),
  Google: msg('Google will no longer log in to this account.'),
  Facebook: msg('Facebook will no longer log in to this account.'),
};

const NO_PASSWORD = msg('You have no password yet: add one here, or later through "Forgot password?".');

function titleOf(me: Me, { action, way }: LoginMethodChange) {
  if (!isContactKind(way))
    return t(action === 'set' ? 'Link {provider}' : 'Unlink {provider}', { provider: way });
  const contact = t(LOGIN_METHOD_NAMES[way]);
  if (action === 'remove') return t('Remove your {contact}', { contact });
  return t(hasLoginMethod(me, way) ? 'Change your {contact}' : 'Add your {contact}', { contact });
}

function successOf(me: Me, { action, way }: LoginMethodChange) {
  if (!isContactKind(way)) return t('{provider} unlinked successfully.', { provider: way });
  const contact = t(way === 'email' ? 'Email' : 'Mobile number');
  if (action !== 'set') return t('{contact} removed successfully.', { contact });
  return t(hasLoginMethod(me, way) ? '{contact} changed successfully.' : '{contact} added successfully.', {
    contact,
  });
}

interface Props {
  me: Me;
  change: LoginMethodChange;
  onDone: () => void;
  onClose: () => void;
}

export function ChangeDialog({ me: current, change, onDone, onClose }: Props) {
  // A snapshot, so that the dialog's text does not change with the account just before it closes.
  const [me] = useState(current);
  const { action, way } = change;

  function finish() {
    notify({ tone: 'success', message: successOf(me, change) });
    onDone();
  }

  function form(onError: (error: unknown) => void) {
    const approving = { me, way, onError };
    if (action === 'remove') {
      const needsPassword = way !== 'email' && me.email && !me.hasPassword;
      const text = needsPassword ? `${t(REMOVAL_WARNINGS[way])} ${t(NO_PASSWORD)}` : t(REMOVAL_WARNINGS[way]);
      return (
        <ApprovalForm
          {...approving}
          action="remove"
          text={text}
          onApproved={(code) => removeLoginMethod(way, code).then(finish)}
        />
      );
    }
    if (isContactKind(way)) return <ContactForm kind={way} onError={onError} onDone={finish} />;
    const text = t(
      'We will take you to {provider}. The account that you choose there will then log in to this one.',
      { provider: way },
    );
    return (
      <ApprovalForm
        {...approving}
        action="link"
        text={text}
        onApproved={(code) => redirectToLinkProvider(way, code)}
      />
    );
  }

  return (
    <Dialog title={titleOf(me, change)} size="26rem" onClose={onClose}>
      {action === 'remove' && !canRemoveLoginMethod(me, way, loginOptions()) ? (
        <Text>{LAST_LOGIN_METHOD}</Text>
      ) : (
        <RequireRecentLogin me={current}>{form}</RequireRecentLogin>
      )}
    </Dialog>
  );
}
