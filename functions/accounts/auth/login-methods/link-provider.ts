import { RECENT_LOGIN_WINDOW } from '#shared/accounts/auth/login-methods';
import { loginMethodsApi } from '#shared/accounts/auth/login-methods-api';
import type { Provider } from '#shared/accounts/auth/providers';
import { msg, phrase } from '#shared/text/messages';
import { ApiError } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { getParameter } from '../../../platform/parameters';
import { transact } from '../../../platform/table';
import { findProfile } from '../../account';
import {
  findIdentity,
  findLinkApproval,
  findLinkTicket,
  putIdentity,
  putLinkApproval,
  removeLinkApproval,
} from '../provider-store';
import { loadAccount } from './account';
import { requireApproval, requireChangeAllowed } from './approval';
import { recordLoginMethodChange } from './record-change';

class LinkExpired extends ApiError {
  constructor() {
    super(409, 'link_expired', msg('That took too long. Please start again from your account.'));
  }
}

class IdentityTaken extends ApiError {
  constructor(provider: Provider) {
    super(
      409,
      'identity_taken',
      phrase(
        'That {provider} login belongs to another account here. Log in to that one and unlink it first.',
        { provider },
      ),
    );
  }
}

export const approveLink = handle(
  loginMethodsApi.approveLink,
  async ({ user, input: { provider, code }, now }) => {
    const account = await loadAccount(user.id);
    await transact([
      ...(await requireApproval(user, account, { action: 'link', way: provider }, code)),
      putLinkApproval(user.id, {
        provider,
        sessionId: user.login.sessionId,
        expiresAt: now + RECENT_LOGIN_WINDOW,
      }),
    ]);
    return { clientId: await getParameter('link-client-id') };
  },
);

/** The Cognito link itself is created by our trigger, at the first login through the provider. */
export const linkProvider = handle(loginMethodsApi.linkProvider, async ({ user, input, now }) => {
  // Sync first, so that an interrupted unlink does not leave the earlier identity able to log in.
  await (await import('./sync-pool')).syncPool(user.id);
  const [account, approval, ticket] = await Promise.all([
    loadAccount(user.id),
    findLinkApproval(user.id),
    findLinkTicket(input.ticket),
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
  requireChangeAllowed(account, { action: 'link', way: provider });
  if (holder && holder.userId !== user.id && (await findProfile(holder.userId)))
    throw new IdentityTaken(provider);

  await transact([
    putIdentity(ticket, user.id, holder),
    ...recordLoginMethodChange(account, provider, 'added', { providers: [...account.providers, provider] }),
    removeLinkApproval(user.id),
  ]);
  return {};
});
