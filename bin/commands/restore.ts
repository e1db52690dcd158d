import { Command } from 'commander';
import type { Target } from '../connect';
import { parseTime } from './recover';
import { withTargetOptions } from './target';

export const restoreCommand = withTargetOptions(
  new Command('restore')
    .description('Take the data back to an earlier moment, but for money, rights, logins and erasures')
    .argument('<time>', 'such as 2027-01-05T14:30+05:30', parseTime)
    .option('--dry-run', 'only say what would change'),
).action(async (time: number, options: Target & { dryRun?: boolean }) =>
  (await import('../restore/run')).runRestore(time, options),
);
