import { CLAIM_TIME, doubtPath, MAX_DOUBT_MESSAGES } from '#shared/teaching/doubts/rules';
import { doubtsStaffApi } from '#shared/teaching/doubts/staff-api';
import { msg, phrase } from '#shared/text/messages';
import { findProfile } from '../../../accounts/account';
import { notify, notifyOnChannels } from '../../../community/notifications';
import { audit } from '../../../platform/audit';
import { ApiError } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { invalidate } from '../../../platform/invalidations';
import { transact } from '../../../platform/table';
import { describePlaces, nameInNotice } from '../describe-places';
import { prepareMessage } from '../messages';
import { activeClaimOf, type Doubt, hasMessage, withMessage, withStatus } from '../model';
import type { Visit } from '../places';
import { findStandingOf } from '../secrecy';
import { saveDoubt } from '../store';
import { Claimed, Held, UnreadMessages } from './errors';
import { getTaughtDoubt } from './scope';

async function requireUnclaimed(doubt: Doubt, { user, now }: Visit) {
  const { teacherId = user.id } = activeClaimOf(doubt, now) ?? {};
  if (teacherId !== user.id) throw new Claimed((await findProfile(teacherId))?.name);
}

/** It quotes no answer, because it may arrive while the student sits a test. */
async function noticeOf({ id, place }: Doubt, title: string) {
  const name = nameInNotice((await describePlaces([place]))(place));
  return {
    kind: 'doubt',
    title,
    body: phrase('You asked about {name}.', { name }),
    path: doubtPath(id),
  } as const;
}

export const setClaim = handle(doubtsStaffApi.setClaim, async (call) => {
  const { user, input, now } = call;
  const doubt = await getTaughtDoubt(user, input);
  await requireUnclaimed(doubt, call);
  const claim = input.claimed ? { teacherId: user.id, until: now + CLAIM_TIME } : undefined;
  // A claim that writing set off may arrive after the answer.
  if (doubt.status === 'waiting') await transact(saveDoubt({ ...doubt, claim }, doubt));
  return {};
});

export const answer = handle(doubtsStaffApi.answer, async (call) => {
  const { user, input } = call;
  const doubt = await getTaughtDoubt(user, input);
  if (hasMessage(doubt, input)) return {};
  await requireUnclaimed(doubt, call);
  if (input.readUpTo < doubt.messages.length) throw new UnreadMessages();
  if (doubt.messages.length >= MAX_DOUBT_MESSAGES)
    throw new ApiError(409, 'doubt_full', `A doubt holds ${MAX_DOUBT_MESSAGES} messages.`);
  if ((await findStandingOf(doubt))?.isSecret) throw new Held();

  const [message, notice] = await Promise.all([
    prepareMessage(doubt, input, { id: user.id, role: 'teacher' }),
    noticeOf(doubt, msg('Your doubt has been answered')),
  ]);
  await transact([
    ...saveDoubt(withMessage(doubt, message), doubt),
    ...notifyOnChannels(doubt.userId, notice, msg('Read the answer')),
    invalidate(doubt.userId, 'doubts'),
    audit({ actor: user.id, action: 'doubt.answer', subject: doubt.userId }),
  ]);
  return {};
});

export const close = handle(doubtsStaffApi.close, async (call) => {
  const { user, input, now } = call;
  const doubt = await getTaughtDoubt(user, input);
  if (doubt.status === 'closed') return {};
  await requireUnclaimed(doubt, call);
  if (input.readUpTo < doubt.messages.length) throw new UnreadMessages();
  await transact([
    ...saveDoubt(withStatus(doubt, 'closed', now), doubt),
    ...notify(doubt.userId, await noticeOf(doubt, msg('A teacher has closed your doubt'))),
    invalidate(doubt.userId, 'doubts'),
    audit({ actor: user.id, action: 'doubt.close', subject: doubt.userId }),
  ]);
  return {};
});
