import type { Provider } from '#shared/accounts/auth/providers';
import { FRESH_LOGIN } from '#shared/accounts/auth/ways-in';
import { waysInApi } from '#shared/accounts/auth/ways-in-api';
import { ApiError } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { findProfile } from '../../account';
import {
  findIdentity,
  findLinkApproval,
  findTicket,
  putIdentity,
  putLinkApproval,
  removeLinkApproval,
} from '../provider-store';
import { loadAccount } from './account';
import { requireApproval, requirePossible } from './approval';
import { recordChange } from './record-change';

class LinkExpired extends ApiError {
  constructor() {
    super(409, 'link_expired', 'That took too long. Please start again from your account.');
  }
}

class IdentityTaken extends ApiError {
  constructor(provider: Provider) {
    super(
      409,
      'identity_taken',
      `That ${provider} login belongs to another account here. Log in to that one and unlink it first.`,
    );
  }
}

export const approveLink = handle(waysInApi.approveLink, async ({ user, input: { provider, code }, now }) => {
  const account = await loadAccount(user.id);
  await transact([
    ...(await requireApproval(user, account, { action: 'link', way: provider }, code)),
    putLinkApproval(user.id, { provider, sessionId: user.login.sessionId, expiresAt: now + FRESH_LOGIN }),
  ]);
  const { getParameter } = await import('../../../platform/parameters');
  return { clientId: await getParameter('link-client-id') };
});

/** The Cognito link itself is created by our trigger, at the first login through the provider. */
export const linkProvider = handle(waysInApi.linkProvider, async ({ user, input, now }) => {
  // Sync first, so that an interrupted unlink does not leave the earlier identity able to log in.
  await (await import('./sync-pool')).syncPool(user.id);
  const [account, approval, ticket] = await Promise.all([
    loadAccount(user.id),
    findLinkApproval(user.id),
    findTicket(input.ticket),
  ]);
  if (!ticket || ticket.expiresAt <= now) throw new LinkExpired();
  const { provider } = ticket;
  const holder = await findIdentity(ticket);
  if (holder?.userId === user.id && account.providers.includes(provider)) return {};

  const isApproved =
    approval?.provider === provider &&
    approval.sessionId === user.login.sessionId &&
    approval.expiresAt > now;
  if (!isApproved) throw new LinkExpired();
  requirePossible(account, { action: 'link', way: provider });
  if (holder && holder.userId !== user.id && (await findProfile(holder.userId)))
    throw new IdentityTaken(provider);

  await transact([
    putIdentity(ticket, user.id, holder),
    ...recordChange(account, provider, 'added', { providers: [...account.providers, provider] }),
    removeLinkApproval(user.id),
  ]);
  return {};
});
