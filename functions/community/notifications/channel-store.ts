import { shortHash } from '../../platform/short-hash';
import {
  CONSISTENT,
  equals,
  getItem,
  getItems,
  put,
  queryAll,
  remove,
  SKIP,
  update,
} from '../../platform/table';

export interface ChannelChoices {
  isMailOff?: boolean;
  /** Present for as long as the consent stands. */
  marketingAgreedAt?: number;
  marketingWithdrawnAt?: number;
}

/** An account has one session, and so one subscription, which counts only while that session lasts. */
export interface Subscription {
  userId: string;
  sessionId: string;
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

const choicesKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'CHANNELS' });
const subscriptionKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'PUSH' });
const byEndpoint = (endpoint: string) => `PUSH#${shortHash(endpoint)}`;

export const findChoices = (userId: string) => getItem<ChannelChoices>(choicesKey(userId), CONSISTENT);

export const findChoicesOf = (userIds: string[]) =>
  getItems<ChannelChoices>(userIds.map(choicesKey), CONSISTENT);

export const saveChoices = (userId: string, choices: ChannelChoices) =>
  update(choicesKey(userId), { set: { type: 'channelChoices', ...choices } });

export const findSubscriptions = (userIds: string[]) =>
  getItems<Subscription>(userIds.map(subscriptionKey), CONSISTENT);

export const findSubscribersAt = (endpoint: string) =>
  queryAll<Subscription>({ index: 'gsi1', pk: byEndpoint(endpoint) });

export const putSubscription = (subscription: Subscription) =>
  put({
    ...subscriptionKey(subscription.userId),
    ...subscription,
    type: 'pushSubscription',
    gsi1pk: byEndpoint(subscription.endpoint),
    gsi1sk: subscription.userId,
  });

export const removeSubscription = (userId: string) => remove(subscriptionKey(userId));

/** Skipped if the student has subscribed anew since it was read. */
export const dropSubscription = ({ userId, endpoint }: Subscription) =>
  remove(subscriptionKey(userId), { if: equals('endpoint', endpoint), orElse: SKIP });
