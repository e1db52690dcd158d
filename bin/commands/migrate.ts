import { Command } from 'commander';
import type { Target } from '../connect';
import { withTargetOptions } from './target';

export const migrateCommand = withTargetOptions(
  new Command('migrate')
    .description("Bring the stored data to this release's format now. A start or a deploy does so by itself.")
    .option('--dry-run', 'only say what would change'),
).action(async (options: Target & { dryRun?: boolean }) =>
  (await import('./migrate-run')).runMigrate(options),
);
