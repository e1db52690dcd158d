import { ECDH } from 'node:crypto';
import { channelsApi } from '#shared/community/notifications/channels-api';
import { unsubscribePagePath } from '#shared/community/notifications/rules';
import { msg } from '#shared/text/messages';
import { DAY } from '#shared/time';
import { findProfile } from '../../accounts/account';
import { InvalidInput } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { findSuppression, liftSuppression } from '../../platform/mail-suppression';
import { consumeRateLimit, type RateLimit } from '../../platform/rate-limits';
import { setting } from '../../platform/runtime';
import { transact } from '../../platform/table';
import {
  dropSubscription,
  findChoices,
  findSubscribersAt,
  findSubscriptions,
  putSubscription,
  removeSubscription,
  saveChoices,
} from './channel-store';
import { findPushKeys } from './push-keys';
import { readUnsubscribeToken } from './unsubscribe-token';

/** Each further bounce counts against the academy. */
const RESUMES: RateLimit = { name: 'resumeMail', max: 2, window: DAY };

async function describeMail(userId: string) {
  const address = setting('MAIL_FROM') && (await findProfile(userId))?.email;
  return address ? { address, stoppedBy: (await findSuppression(address))?.reason } : undefined;
}

/** `hasUse` says whether the academy has anything to send on these channels. */
export const getChannels = (hasUse: () => Promise<boolean>) =>
  handle(channelsApi.getChannels, async ({ user }) => {
    const [choices, mail, [subscription], { publicKey }, isUsed] = await Promise.all([
      findChoices(user.id),
      describeMail(user.id),
      findSubscriptions([user.id]),
      findPushKeys(),
      hasUse(),
    ]);
    return {
      // A student who has unsubscribed from a test's reminder needs a way back.
      isInUse: isUsed || !!choices || !!mail?.stoppedBy,
      mail: mail && { ...mail, isOn: !choices?.isMailOff && !mail.stoppedBy },
      pushKey: publicKey,
      pushEndpoint: subscription?.sessionId === user.login.sessionId ? subscription.endpoint : undefined,
      marketingAgreedAt: choices?.marketingAgreedAt,
    };
  });

export const setMail = handle(channelsApi.setMail, async ({ user, input: { isOn } }) => {
  const mail = isOn ? await describeMail(user.id) : undefined;
  await transact([
    saveChoices(user.id, { isMailOff: !isOn }),
    ...(mail?.stoppedBy ? [liftSuppression(mail.address), consumeRateLimit(RESUMES, user.id)] : []),
  ]);
  return {};
});

/** Repeating a choice keeps its first time. */
async function recordConsent(userId: string, isGiven: boolean, now: number) {
  if (isGiven === !!(await findChoices(userId))?.marketingAgreedAt) return;
  const record = isGiven
    ? { marketingAgreedAt: now }
    : { marketingAgreedAt: undefined, marketingWithdrawnAt: now };
  await transact([saveChoices(userId, record)]);
}

export const setMarketing = handle(channelsApi.setMarketing, async ({ user, input, now }) => {
  await recordConsent(user.id, input.isOn, now);
  return {};
});

function requirePublicKey(key: string) {
  try {
    ECDH.convertKey(Buffer.from(key, 'base64url'), 'prime256v1');
  } catch {
    throw new InvalidInput(msg('keys.p256dh: Not a key of a push subscription'));
  }
}

export const subscribeToPush = handle(channelsApi.subscribeToPush, async ({ user, input }) => {
  requirePublicKey(input.keys.p256dh);
  // Whoever used this browser before must not have their pushes shown to this student.
  for (const earlier of await findSubscribersAt(input.endpoint))
    if (earlier.userId !== user.id) await transact([dropSubscription(earlier)]);
  await transact([putSubscription({ ...input, userId: user.id, sessionId: user.login.sessionId })]);
  return {};
});

export const unsubscribeFromPush = handle(channelsApi.unsubscribeFromPush, async ({ user }) => {
  await transact([removeSubscription(user.id)]);
  return {};
});

export const unsubscribe = handle(channelsApi.unsubscribe, async ({ input, now }) => {
  const { userId, list } = await readUnsubscribeToken(input.token);
  if (list === 'offers') await recordConsent(userId, false, now);
  else if (await findProfile(userId)) await transact([saveChoices(userId, { isMailOff: true })]);
  return {};
});

export const openUnsubscribe = handle(channelsApi.openUnsubscribe, async ({ input: { token }, reply }) => {
  await readUnsubscribeToken(token);
  reply.redirectTo = unsubscribePagePath(token);
  return {};
});
