import { Argument, Command } from 'commander';
import { type Role, ROLES } from '#shared/accounts/roles';
import type { GrantFlags } from './grant-run';
import { withTargetOptions } from './target';

export const grantCommand = withTargetOptions(
  new Command('grant')
    .description('Give roles to someone who has signed up; with no role, say which they hold')
    .argument('<contact>', 'their e-mail address, or their mobile number with its prefix')
    .addArgument(new Argument('[roles...]').choices(ROLES))
    .option('--revoke', 'withdraw the roles instead')
    .option('--reset-authenticator', 'end their authenticator and logins, and print a new set-up code'),
).action(async (contact: string, roles: Role[], flags: GrantFlags) =>
  (await import('./grant-run')).runGrant(contact, roles, flags),
);
