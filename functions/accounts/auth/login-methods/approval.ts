import {
  canRemoveLoginMethod,
  codeChannels,
  hasLoginMethod,
  isContactKind,
  LAST_LOGIN_METHOD,
  namingMethod,
  type LoginMethod,
} from '#shared/accounts/auth/login-methods';
import { loginMethodsApi } from '#shared/accounts/auth/login-methods-api';
import { msg, phrase } from '#shared/text/messages';
import type { Caller } from '../../../platform/caller';
import { ApiError } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { checkCode, CodeExpired, issueCode, consumeCodeRateLimit } from '../codes';
import { removeCode } from '../store';
import { type Account, loadAccount, loginOptions, requireFreshLogin } from './account';

interface Change {
  action: 'remove' | 'link';
  way: LoginMethod;
}

export function requireChangeAllowed(account: Account, { action, way }: Change) {
  if (action === 'remove') {
    if (!hasLoginMethod(account, way))
      throw new ApiError(409, 'not_held', phrase('Your account has no {contact}.', namingMethod(way)));
    if (!canRemoveLoginMethod(account, way, loginOptions()))
      throw new ApiError(409, 'last_way_in', LAST_LOGIN_METHOD);
    return;
  }
  if (isContactKind(way) || !loginOptions().providers.includes(way))
    throw new ApiError(409, 'not_linkable', msg('That is not a provider of this academy.'));
  if (hasLoginMethod(account, way))
    throw new ApiError(
      409,
      'already_linked',
      phrase('Your account has a {contact} already.', namingMethod(way)),
    );
}

/** Checks that the student has approved a change, and returns the writes that consume the approval. */
export async function requireApproval(user: Caller, account: Account, change: Change, code?: string) {
  requireChangeAllowed(account, change);
  const channels = codeChannels(account, change.way, loginOptions());
  if (channels.length === 0) {
    requireFreshLogin(user);
    return [];
  }
  const purpose = `${change.action}-${change.way}` as const;
  const sentTo = await checkCode(user.id, purpose, code);
  if (!channels.some((kind) => account[kind] === sentTo)) throw new CodeExpired();
  return [removeCode(user.id, purpose)];
}

export const sendApprovalCode = handle(loginMethodsApi.sendApprovalCode, async ({ user, input }) => {
  const { action, way, via } = input;
  const account = await loadAccount(user.id);
  requireChangeAllowed(account, input);
  requireFreshLogin(user);
  const channels = codeChannels(account, way, loginOptions());
  const channel = channels.find((kind) => kind === via) ?? channels[0];
  const sentTo = channel && account[channel];
  if (!sentTo) return {};

  await consumeCodeRateLimit(user.id);
  await issueCode(
    user.id,
    `${action}-${way}`,
    sentTo,
    phrase(action === 'link' ? 'link your {contact}' : 'remove your {contact}', namingMethod(way)),
  );
  return { sentTo };
});
