import { msg } from '../../text/messages';

/** The messages shown to a logged-in browser when all of an account's sessions are ended. */
export const LOGOUT_REASONS = {
  passwordReset: msg(
    'Your password was reset. Log in with the new one. If you did not reset it, contact us at once.',
  ),
  contactChanged: msg(
    'Our staff changed the email or mobile number of your account. Log in with the new one.',
  ),
  deletionRequested: msg('You asked us to delete your account. Logging in again cancels that.'),
  authenticatorReset: msg('Your authenticator was reset. Log in to set up a new one.'),
};

export type LogoutReason = keyof typeof LOGOUT_REASONS;
