import type { Provider } from '#shared/accounts/auth/providers';

/**
 * The claim mapped to the pool's `email_verified`; without a mapping, each login marks the address
 * unverified. Cognito requests only the mapped fields from Facebook, and gets none if one does not exist.
 * Facebook has no such field, so we map `name`, which we need anyway, and our trigger overwrites its value.
 */
export const VERIFIED_CLAIM: Record<Provider, string> = { Google: 'email_verified', Facebook: 'name' };

/** Maps each pool attribute to the provider's claim that fills it. */
export const attributeMappingOf = (provider: Provider) => ({
  email: 'email',
  email_verified: VERIFIED_CLAIM[provider],
});
