import type { Provider } from '#shared/accounts/auth/providers';

/**
 * The claim that the pool's `email_verified` is mapped from; unmapped, each login marks the address as unverified.
 * Cognito asks Facebook for just the mapped fields, and gets none if one of them does not exist. Facebook has no
 * such field, so `name`, which we need anyway, is asked for, and the trigger puts our answer in its place.
 */
export const VERIFIED_CLAIM: Record<Provider, string> = { Google: 'email_verified', Facebook: 'name' };

/** For each attribute of the pool, the provider's claim that fills it. */
export const attributeMappingOf = (provider: Provider) => ({
  email: 'email',
  email_verified: VERIFIED_CLAIM[provider],
});
