import { randomUUID } from 'node:crypto';
import { isContactKind, WAY_NAMES, type WayIn } from '#shared/accounts/auth/ways-in';
import { MINUTE } from '#shared/time';
import { notifyAndMail } from '../../../community/notifications';
import { hint } from '../../../platform/hints';
import { now } from '../../../platform/runtime';
import { enqueue } from '../../../platform/tasks/store';
import { changeWaysIn, type Profile } from '../../account';
import { putFormerContact, settleContest } from '../store';

/** Makes the pool agree with the profile a little later, in case the call that is changing both is cut short. */
export const syncLater = (userId: string) => enqueue('syncPoolUser', { userId }, { at: now() + MINUTE });

function tellFormerContact(userId: string, contact: string, outcome: 'changed' | 'removed') {
  const id = randomUUID();
  return [putFormerContact(userId, id, { contact, outcome }), enqueue('tellFormerContact', { userId, id })];
}

/** Writes a change to one way in, and tells the student and the contact that it replaces. */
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

/** For a contact that is known to be the student's, and that the pool already has. */
export function recordContact(profile: Profile, kind: 'email' | 'phone', contact: string) {
  if (profile[kind] === contact) return [];
  const changes = kind === 'email' ? { email: contact, choseEmail: true } : { phone: contact };
  return [
    ...recordChange(profile, kind, profile[kind] ? 'changed' : 'added', changes),
    settleContest(contact),
  ];
}
