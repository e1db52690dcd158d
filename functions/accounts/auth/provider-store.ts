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
import { hashContact } from './store';

/** A Google or Facebook user. */
interface Identity {
  provider: Provider;
  subjectHash: string;
}

export const identityOf = (provider: Provider, subject: string): Identity => ({
  provider,
  subjectHash: hashContact(subject),
});

const identityKey = ({ provider, subjectHash }: Identity) => ({
  pk: `IDENTITY#${provider}#${subjectHash}`,
  sk: 'IDENTITY',
});

/** The account that an identity logs in to. After an erasure the record is stale, and may be overwritten. */
export const findIdentity = (identity: Identity) =>
  getItem<{ userId: string }>(identityKey(identity), CONSISTENT);

/** `read` is the result of `findIdentity`: an optimistic lock, so two accounts cannot claim one identity. */
export const putIdentity = (identity: Identity, userId: string, read?: { userId: string }) =>
  put(
    { ...identityKey(identity), type: 'identity', userId },
    { if: unchanged('userId', read?.userId), orElse: RETRY },
  );

export const removeIdentity = (identity: Identity, userId: string) =>
  remove(identityKey(identity), { if: equals('userId', userId), orElse: SKIP });

/** Proof that its bearer has just logged in at the provider as this identity. */
type LinkTicket = Identity & { expiresAt: number };

const ticketKey = (secret: string) => ({ pk: `LINK_TICKET#${hashContact(secret)}`, sk: 'TICKET' });

export const findLinkTicket = (secret: string) => getItem<LinkTicket>(ticketKey(secret), CONSISTENT);

export const putLinkTicket = (secret: string, ticket: LinkTicket) =>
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

const byAddress = (email: string) => `FACEBOOK_ADDRESS#${hashContact(email)}`;

/** The e-mail address that Facebook reports. It is unverified, so it only triggers a duplicate warning. */
export const putFacebookAddress = (userId: string, email: string) =>
  put({ ...addressKey(userId), type: 'facebookAddress', email, gsi1pk: byAddress(email), gsi1sk: userId });

export const isFacebookAddress = async (email: string) =>
  (await queryAll({ index: 'gsi1', pk: byAddress(email) })).length > 0;

export const removeFacebookAddress = (userId: string) => remove(addressKey(userId));

const warningKey = (email: string) => ({ pk: `CONTACT#${hashContact(email)}`, sk: 'WARNED' });

export const findDuplicateWarning = (email: string) =>
  getItem<{ expiresAt: number }>(warningKey(email), CONSISTENT);

export const putDuplicateWarning = (email: string, expiresAt: number) =>
  put({ ...warningKey(email), type: 'duplicateWarning', expiresAt, ttl: toEpochSeconds(expiresAt) });
