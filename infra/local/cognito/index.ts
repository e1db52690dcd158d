import { jsonService } from '../services';
import { adminActions } from './admin';
import { hostedDomain } from './hosted-domain';
import { passwordActions } from './passwords';
import { Pool } from './pool';
import { signInActions } from './sign-in';
import { signUpActions } from './sign-up';
import { createTokens } from './tokens';

export async function startCognito(parts: Pool['parts']) {
  const pool = new Pool(parts);
  const tokens = await createTokens(pool);

  return {
    pool,
    tokens,
    hostedRoutes: hostedDomain(pool, tokens),
    /** The unsigned API that browsers call. */
    publicService: jsonService({
      ...signUpActions(pool),
      ...signInActions(pool, tokens),
      ...passwordActions(pool, tokens),
    }),
    /** The admin API that functions call with their credentials. */
    adminService: jsonService(adminActions(pool)),
  };
}

export type Cognito = Awaited<ReturnType<typeof startCognito>>;
