import { randomUUID } from 'node:crypto';
import { isContactKind, WAY_NAMES, type WayIn } from '#shared/accounts/auth/ways-in';
import { MINUTE } from '#shared/time';
import { notifyAndMail } from '../../../community/notifications';
import { hint } from '../../../platform/hints';
import { now } from '../../../platform/runtime';
import { enqueue } from '../../../platform/tasks/store';
import { changeWaysIn, type Profile } from '../../account';
import { putFormerContact, settleContest } from '../store';

/** Schedules a sync of the Cognito user with the profile, in case the call changing both is interrupted. */
export const syncLater = (userId: string) => enqueue('syncPoolUser', { userId }, { at: now() + MINUTE });

function tellFormerContact(userId: string, contact: string, outcome: 'changed' | 'removed') {
  const id = randomUUID();
  return [putFormerContact(userId, id, { contact, outcome }), enqueue('tellFormerContact', { userId, id })];
}

/** The writes that change one login method, and notify the student and the replaced contact. */
export function recordChange(
  profile: Profile,
  way: WayIn,
  outcome: 'added' | 'changed' | 'removed',
  changes: Parameters<typeof changeWaysIn>[1],
) {
  const former = isContactKind(way) && profile[way];
  const notice = {
    kind: 'account' as const,
    title: `Your ${WAY_NAMES[way]} was ${outcome}`,
    body: 'If you did not ask for this, contact us at once.',
    path: '/account',
  };
  return [
    changeWaysIn(profile, changes),
    ...notifyAndMail(profile.id, notice, 'Your account'),
    ...(former && outcome !== 'added' ? tellFormerContact(profile.id, former, outcome) : []),
    hint(profile.id, 'me'),
  ];
}

/** For a verified contact that is already set on the Cognito user. */
export function recordContact(profile: Profile, kind: 'email' | 'phone', contact: string) {
  if (profile[kind] === contact) return [];
  const changes = kind === 'email' ? { email: contact, choseEmail: true } : { phone: contact };
  return [
    ...recordChange(profile, kind, profile[kind] ? 'changed' : 'added', changes),
    settleContest(contact),
  ];
}
