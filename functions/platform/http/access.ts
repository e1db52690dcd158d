import { hasRole } from '#shared/accounts/roles';
import { PUBLIC_PREFIX } from '#shared/api/http';
import type { Operation } from '#shared/api/operation';
import { msg, phrase } from '#shared/text/messages';
import { findLogoutReason, loadCaller } from '../caller';
import { ApiError, Forbidden, LoginRequired, SessionEnded } from '../errors';
import { ExpiredToken, verifyToken } from '../token';

class CodeRequired extends ApiError {
  constructor() {
    super(403, 'code_required', msg("Confirm this session with your authenticator's code first."));
  }
}

/** Cognito refuses to refresh a login that we revoked, but cannot tell the browser why. */
async function explainExpiry(error: unknown): Promise<never> {
  const reason = error instanceof ExpiredToken && (await findLogoutReason(error.login));
  throw reason ? new SessionEnded(reason) : error;
}

/** Returns the operation's caller, or throws if they may not call it. */
export async function authorize({ access, path, startsSession }: Operation, authorization?: string) {
  if (access === 'signature') return undefined;
  if (access === 'public' && (!authorization || path.startsWith(PUBLIC_PREFIX))) return undefined;
  if (!authorization) throw new LoginRequired();

  const caller = await loadCaller(await verifyToken(authorization).catch(explainExpiry), { startsSession });
  if (access === 'public' || access === 'student' || hasRole(caller.roles, access)) return caller;
  if (hasRole(caller.heldRoles, access)) throw new CodeRequired();
  throw new Forbidden(phrase('This needs the {role} role.', { role: access }));
}
