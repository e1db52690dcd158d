export const GRACE_DAYS = 30;

export const MAX_FEEDBACK_LENGTH = 250;

export const DELETION_REASONS = {
  anotherAccount: 'I want to use another account',
  notSatisfied: 'Not satisfied with the website',
  noLongerNeeded: 'I no longer need the courses',
  other: 'Other reason',
};

export type DeletionReason = keyof typeof DELETION_REASONS;

/** Replaces the name on records that outlive an erased account. */
export const ERASED_NAME = 'Former student';

export const DELETION_CANCELLED = {
  title: 'Your account will not be deleted',
  body: 'You logged in, which cancelled your request. To delete the account after all, ask again on the Account page.',
};
