import { Text } from '@mantine/core';
import { useState } from 'react';
import type { Me } from '#shared/accounts/auth/api';
import {
  canRemove,
  hasWay,
  isContactKind,
  LAST_WAY_IN,
  WAY_NAMES,
  type WayIn,
} from '#shared/accounts/auth/ways-in';
import { leaveToLink } from '@/features/accounts/auth/link-provider';
import { notify } from '@/lib/notify';
import { Dialog } from '@/ui/dialog';
import { AfterFreshLogin } from './after-fresh-login';
import { ApprovalForm } from './approval-form';
import { ContactForm } from './contact-form';
import { loginOptions, removeWayIn } from './queries';

export interface Change {
  action: 'set' | 'remove';
  way: WayIn;
}

const LOSSES: Record<WayIn, string> = {
  email:
    'Your email and password will no longer log in, and you will get receipts and replies only in the app.',
  phone: 'Your mobile number will no longer log in.',
  Google: 'Google will no longer log in to this account.',
  Facebook: 'Facebook will no longer log in to this account.',
};

const NO_PASSWORD = 'You have no password yet: add one here, or later through "Forgot password?".';

function titleOf(me: Me, { action, way }: Change) {
  if (!isContactKind(way)) return `${action === 'set' ? 'Link' : 'Unlink'} ${way}`;
  if (action === 'remove') return `Remove your ${WAY_NAMES[way]}`;
  return `${hasWay(me, way) ? 'Change' : 'Add'} your ${WAY_NAMES[way]}`;
}

function successOf(me: Me, { action, way }: Change) {
  if (!isContactKind(way)) return `${way} unlinked successfully.`;
  const outcome = hasWay(me, way) ? 'changed' : 'added';
  return `${way === 'email' ? 'Email' : 'Mobile number'} ${action === 'set' ? outcome : 'removed'} successfully.`;
}

interface Props {
  me: Me;
  change: Change;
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
      const text = needsPassword ? `${LOSSES[way]} ${NO_PASSWORD}` : LOSSES[way];
      return (
        <ApprovalForm
          {...approving}
          action="remove"
          text={text}
          onApproved={(code) => removeWayIn(way, code).then(finish)}
        />
      );
    }
    if (isContactKind(way)) return <ContactForm kind={way} onError={onError} onDone={finish} />;
    const text = `We will take you to ${way}. The account that you choose there will then log in to this one.`;
    return (
      <ApprovalForm {...approving} action="link" text={text} onApproved={(code) => leaveToLink(way, code)} />
    );
  }

  return (
    <Dialog title={titleOf(me, change)} size="26rem" onClose={onClose}>
      {action === 'remove' && !canRemove(me, way, loginOptions()) ? (
        <Text>{LAST_WAY_IN}</Text>
      ) : (
        <AfterFreshLogin me={current}>{form}</AfterFreshLogin>
      )}
    </Dialog>
  );
}
