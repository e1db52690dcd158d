import { Command } from 'commander';
import type { Target } from '../connect';
import { withTarget } from './target';

export const migrateCommand = withTarget(
  new Command('migrate')
    .description("Bring the stored data to this release's format now. A start or a deploy does so by itself.")
    .option('--dry-run', 'only say what would change'),
).action(async (options: Target & { dryRun?: boolean }) =>
  (await import('./migrate-run')).runMigrate(options),
);
