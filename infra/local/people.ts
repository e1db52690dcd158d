import { claimSession, confirmSession, setRoles } from '#functions/platform/caller';
import type { Runtime } from '#functions/platform/runtime';
import { transact } from '#functions/platform/table/index';
import type { Role } from '#shared/accounts/roles';
import type { Cognito } from './cognito';

interface Person {
  email: string;
  name?: string;
  password?: string;
  roles?: Role[];
}

/** Shortcuts that bypass sign-up and login, for the demo and for scripts. Never deployed. */
export function createPeople({ pool, tokens }: Cognito, operator: Runtime) {
  async function ensure({ email, name = email.replace(/@.*/, ''), password, roles }: Person) {
    const id = await pool.withLock(async () => {
      const user = (await pool.find(email)) ?? pool.newUser({ email, name }, password);
      if (user.status !== 'CONFIRMED') await pool.confirm(user);
      return user.id;
    });
    if (roles) await operator.run(() => transact([setRoles(id, roles)]));
    return id;
  }

  async function logIn(person: Person) {
    const { login, tokens: issued } = await tokens.logIn(await ensure(person));
    await operator.run(async () => {
      await transact([claimSession(login)]);
      await transact([confirmSession(login)]);
    });
    return issued.AccessToken;
  }

  return { ensure, logIn };
}

export type People = ReturnType<typeof createPeople>;
