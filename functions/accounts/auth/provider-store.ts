import type { Provider } from '#shared/accounts/auth/providers';
import { toEpochSeconds } from '#shared/time';
import {
  CONSISTENT,
  equals,
  getItem,
  put,
  queryAll,
  remove,
  RETRY,
  SKIP,
  unchanged,
} from '../../platform/table';
import { fingerprint } from './store';

/** A user of Google or Facebook. */
interface Identity {
  provider: Provider;
  subjectHash: string;
}

export const identityOf = (provider: Provider, subject: string): Identity => ({
  provider,
  subjectHash: fingerprint(subject),
});

const identityKey = ({ provider, subjectHash }: Identity) => ({
  pk: `IDENTITY#${provider}#${subjectHash}`,
  sk: 'IDENTITY',
});

/** Whose account a provider's user logs in to. After an erasure it names nobody, and is written over. */
export const findIdentity = (identity: Identity) =>
  getItem<{ userId: string }>(identityKey(identity), CONSISTENT);

/** `read` is what `findIdentity` gave, so that two accounts cannot both take one identity. */
export const putIdentity = (identity: Identity, userId: string, read?: { userId: string }) =>
  put(
    { ...identityKey(identity), type: 'identity', userId },
    { if: unchanged('userId', read?.userId), orElse: RETRY },
  );

export const removeIdentity = (identity: Identity, userId: string) =>
  remove(identityKey(identity), { if: equals('userId', userId), orElse: SKIP });

/** Whoever knows a ticket has just logged in at the provider as this identity. */
type Ticket = Identity & { expiresAt: number };

const ticketKey = (secret: string) => ({ pk: `LINK_TICKET#${fingerprint(secret)}`, sk: 'TICKET' });

export const findTicket = (secret: string) => getItem<Ticket>(ticketKey(secret), CONSISTENT);

export const putTicket = (secret: string, ticket: Ticket) =>
  put({ ...ticketKey(secret), type: 'linkTicket', ...ticket, ttl: toEpochSeconds(ticket.expiresAt) });

interface LinkApproval {
  provider: Provider;
  sessionId: string;
  expiresAt: number;
}

const approvalKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'LINK_APPROVAL' });

export const findLinkApproval = (userId: string) => getItem<LinkApproval>(approvalKey(userId), CONSISTENT);

export const putLinkApproval = (userId: string, approval: LinkApproval) =>
  put({ ...approvalKey(userId), type: 'linkApproval', ...approval, ttl: toEpochSeconds(approval.expiresAt) });

export const removeLinkApproval = (userId: string) => remove(approvalKey(userId));

const addressKey = (userId: string) => ({ pk: `USER#${userId}`, sk: 'FACEBOOK_ADDRESS' });

const byAddress = (email: string) => `FACEBOOK_ADDRESS#${fingerprint(email)}`;

/** The address that Facebook gives for an account. It is unverified, so it only ever leads to a warning. */
export const putFacebookAddress = (userId: string, email: string) =>
  put({ ...addressKey(userId), type: 'facebookAddress', email, gsi1pk: byAddress(email), gsi1sk: userId });

export const isFacebookAddress = async (email: string) =>
  (await queryAll({ index: 'gsi1', pk: byAddress(email) })).length > 0;

export const removeFacebookAddress = (userId: string) => remove(addressKey(userId));

const warningKey = (email: string) => ({ pk: `CONTACT#${fingerprint(email)}`, sk: 'WARNED' });

export const findWarning = (email: string) => getItem<{ expiresAt: number }>(warningKey(email), CONSISTENT);

export const putWarning = (email: string, expiresAt: number) =>
  put({ ...warningKey(email), type: 'duplicateWarning', expiresAt, ttl: toEpochSeconds(expiresAt) });
