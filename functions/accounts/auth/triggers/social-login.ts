import { randomBytes } from 'node:crypto';
import type { InboundFederationTriggerEvent } from 'aws-lambda';
import { RECENT_LOGIN_WINDOW } from '#shared/accounts/auth/login-methods';
import { EMAIL_HAS_ACCOUNT, LINK_TICKET, type Provider } from '#shared/accounts/auth/providers';
import { nameProblem, normalizeEmail, normalizeName } from '#shared/accounts/validation';
import { getParameter } from '../../../platform/parameters';
import { now } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { createProfile, findProfile, providersOf } from '../../account';
import { deleteUnconfirmedUser } from '../delete-unconfirmed-user';
import { placeholderAddress } from '../placeholder-address';
import { createPoolUser, findPoolUser, linkIdentity, scramblePassword } from '../pool';
import { VERIFIED_CLAIM } from '../provider-claims';
import { findIdentity, identityOf, putFacebookAddress, putIdentity, putLinkTicket } from '../provider-store';
import { clearContested } from '../store';
import { warnOfDuplicate } from './warn-of-duplicate';

/** The user that the identity provider says has logged in. */
interface SocialUser {
  provider: Provider;
  subject: string;
  name: string;
  email?: string;
  isEmailVerified: boolean;
}

function socialUserOf({ request: { providerName, attributes } }: InboundFederationTriggerEvent): SocialUser {
  const claims: Partial<Record<string, unknown>> = { ...attributes.userInfo, ...attributes.idToken };
  const subject = claims.sub ?? claims.id;
  if (typeof subject !== 'string') throw new Error(`${providerName} did not say who you are`);
  return {
    provider: providerName as Provider,
    subject,
    name: typeof claims.name === 'string' && !nameProblem(claims.name) ? normalizeName(claims.name) : '',
    email: typeof claims.email === 'string' ? normalizeEmail(claims.email) : undefined,
    // Facebook does not say that an address is verified.
    isEmailVerified: providerName === 'Google' && String(claims.email_verified) === 'true',
  };
}

async function createAccount(UserPoolId: string, visitor: SocialUser, stale?: { userId: string }) {
  const { provider, subject, name, email: claimed } = visitor;
  // Never merge accounts by e-mail address alone: either side may have given someone else's.
  if (claimed && (await findPoolUser({ UserPoolId, Username: claimed }))?.isConfirmed)
    throw new Error(EMAIL_HAS_ACCOUNT);
  if (claimed) await warnOfDuplicate(claimed);

  const email = visitor.isEmailVerified ? claimed : undefined;
  const poolAddress = email ?? placeholderAddress(`${provider} ${subject}`);
  await deleteUnconfirmedUser(UserPoolId, poolAddress);
  const user = { UserPoolId, Username: await createPoolUser(UserPoolId, poolAddress) };
  await linkIdentity(user, provider, subject);

  const profile = { id: user.Username, name, email, provider, lacksPassword: true, createdAt: now() };
  await transact([
    createProfile(profile),
    putIdentity(identityOf(provider, subject), profile.id, stale),
    clearContested(poolAddress),
  ]);
  // Last, because this confirms the user. If interrupted earlier, a retry deletes them and starts again.
  await scramblePassword(user);
  return { userId: profile.id, poolAddress };
}

async function findOrCreateAccount(UserPoolId: string, visitor: SocialUser) {
  const { provider, subject } = visitor;
  const identity = await findIdentity(identityOf(provider, subject));
  const known = identity && (await findPoolUser({ UserPoolId, Username: identity.userId }));
  if (!known?.isConfirmed) return createAccount(UserPoolId, visitor, identity);

  const isInPool = known.identities.some(
    ({ userId, providerName }) => providerName === provider && userId === subject,
  );
  const profile = await findProfile(known.id);
  if (!profile || !providersOf(profile).includes(provider)) {
    if (isInPool) throw new Error(`${provider} is being unlinked. Please try again in a few minutes`);
    return createAccount(UserPoolId, visitor, identity);
  }
  if (!isInPool) await linkIdentity({ UserPoolId, Username: known.id }, provider, subject);
  return { userId: known.id, poolAddress: known.attributes.email ?? placeholderAddress(known.id) };
}

/** An error message is all that a trigger can pass to the browser, and it stops Cognito creating a user. */
async function refuseWithTicket({ provider, subject }: SocialUser): Promise<never> {
  const ticket = randomBytes(24).toString('hex');
  await transact([
    putLinkTicket(ticket, { ...identityOf(provider, subject), expiresAt: now() + RECENT_LOGIN_WINDOW }),
  ]);
  throw new Error(`${LINK_TICKET}${ticket}`);
}

/** Runs on every social login, and creates a native Cognito user on the first. */
export async function handleSocialLogin(event: InboundFederationTriggerEvent) {
  const visitor = socialUserOf(event);
  const { provider, subject, email } = visitor;
  if (event.callerContext.clientId === (await getParameter('link-client-id')))
    return refuseWithTicket(visitor);

  const { userId, poolAddress } = await findOrCreateAccount(event.userPoolId, visitor);
  if (provider === 'Facebook' && email) await transact([putFacebookAddress(userId, email)]);
  // Cognito overwrites the user's attributes with these at each login, so pass our values.
  event.response.userAttributesToMap = {
    sub: subject,
    id: subject,
    email: poolAddress,
    [VERIFIED_CLAIM[provider]]: 'true',
  };
  return event;
}
