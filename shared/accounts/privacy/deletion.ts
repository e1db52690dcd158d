import { msg } from '../../text/messages';

export const GRACE_DAYS = 30;

export const MAX_FEEDBACK_LENGTH = 250;

export const DELETION_REASONS = {
  anotherAccount: msg('I want to use another account'),
  notSatisfied: msg('Not satisfied with the website'),
  noLongerNeeded: msg('I no longer need the courses'),
  other: msg('Other reason'),
};

export type DeletionReason = keyof typeof DELETION_REASONS;

/** Replaces the name on records that outlive an erased account. */
export const ERASED_NAME = msg('Former student');

export const DELETION_CANCELLED = {
  title: msg('Your account will not be deleted'),
  body: msg(
    'You logged in, which cancelled your request. To delete the account after all, ask again on the Account page.',
  ),
};
