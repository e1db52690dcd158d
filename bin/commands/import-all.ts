import { Command } from 'commander';
import type { Target } from '../connect';
import { withTargetOptions } from './target';

export const importAllCommand = withTargetOptions(
  new Command('import-all')
    .description("Read another academy's export: its courses, questions, plans, bundles and students")
    .argument('<folder>', 'what "export-all" wrote, or the unpacked ZIP files'),
).action(async (folder: string, target: Target) =>
  (await import('./import-all-run')).runImportAll(folder, target),
);
