import { Argument, Command } from 'commander';
import { OPERATOR_SECRETS, type OperatorSecret } from '#functions/platform/settings';
import type { Target } from '../connect';
import { withTargetOptions } from './target';

const set = withTargetOptions(
  new Command('set')
    .description('Store a secret, typed at a prompt or piped in, so that it stays out of the shell history')
    .addArgument(new Argument('<name>').choices(OPERATOR_SECRETS)),
).action(async (name: OperatorSecret, target: Target) =>
  (await import('./secrets-run')).runSetSecret(name, target),
);

export const secretsCommand = new Command('secrets')
  .description("Manage the academy's secrets")
  .addCommand(set);
