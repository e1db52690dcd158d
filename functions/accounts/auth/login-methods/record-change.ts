import { randomUUID } from 'node:crypto';
import { isContactKind, namingMethod, type LoginMethod } from '#shared/accounts/auth/login-methods';
import { msg, phrase } from '#shared/text/messages';
import { MINUTE } from '#shared/time';
import { contactKeysOf, removeOwner } from '../../../commerce/entitlements';
import { notifyAndMail } from '../../../community/notifications';
import { invalidate } from '../../../platform/invalidations';
import { now } from '../../../platform/runtime';
import { enqueue } from '../../../platform/tasks/store';
import { changeLoginMethods, type Profile } from '../../account';
import { putFormerContact, clearContested } from '../store';

/** Schedules a sync of the Cognito user with the profile, in case the call changing both is interrupted. */
export const schedulePoolSync = (userId: string) =>
  enqueue('syncPoolUser', { userId }, { at: now() + MINUTE });

const CHANGES = {
  added: msg('Your {contact} was added'),
  changed: msg('Your {contact} was changed'),
  removed: msg('Your {contact} was removed'),
};

export const describeChange = (way: LoginMethod, outcome: keyof typeof CHANGES) =>
  phrase(CHANGES[outcome], namingMethod(way));

function notifyFormerContact(userId: string, contact: string, outcome: 'changed' | 'removed') {
  const id = randomUUID();
  return [putFormerContact(userId, id, { contact, outcome }), enqueue('tellFormerContact', { userId, id })];
}

/** The writes that change one login method, and notify the student and the replaced contact. */
export function recordLoginMethodChange(
  profile: Profile,
  way: LoginMethod,
  outcome: 'added' | 'changed' | 'removed',
  changes: Parameters<typeof changeLoginMethods>[1],
) {
  const former = isContactKind(way) && profile[way];
  const notice = {
    kind: 'account' as const,
    title: describeChange(way, outcome),
    body: msg('If you did not ask for this, contact us at once.'),
    path: '/account',
  };
  return [
    changeLoginMethods(profile, changes),
    ...notifyAndMail(profile.id, notice, msg('Your account')),
    ...(former && outcome !== 'added' ? notifyFormerContact(profile.id, former, outcome) : []),
    ...(former ? contactKeysOf({ [way]: former }).map(removeOwner) : []),
    invalidate(profile.id, 'me'),
  ];
}

/** For a verified contact that is already set on the Cognito user. */
export function recordContact(profile: Profile, kind: 'email' | 'phone', contact: string) {
  if (profile[kind] === contact) return [];
  const changes = kind === 'email' ? { email: contact, choseEmail: true } : { phone: contact };
  return [
    ...recordLoginMethodChange(profile, kind, profile[kind] ? 'changed' : 'added', changes),
    clearContested(contact),
    enqueue('claimInvitations', { userId: profile.id }),
  ];
}
