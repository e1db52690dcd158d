import { MINUTE } from '#shared/time';
import { ApiError } from '../../../platform/errors';
import { now, setting } from '../../../platform/runtime';
import { enqueue } from '../../../platform/tasks/store';

export const MAIL_IS_OFF =
  'This academy sends no e-mail, so it cannot invite anyone. Set "mail" in its configuration.';

export const canInvite = () => !!setting('MAIL_FROM');

export function requireMail() {
  if (!canInvite()) throw new ApiError(409, 'mail_off', MAIL_IS_OFF);
}

/** The queue is an index, which may not show the latest invitations yet, so a second task looks again. */
export const startInvitations = () => [
  enqueue('sendQueuedMail', {}),
  enqueue('sendQueuedMail', {}, { at: now() + MINUTE }),
];
