import { Command } from 'commander';
import type { Target } from '../connect';
import { withTargetOptions } from './target';

export const exportCommand = withTargetOptions(
  new Command('export')
    .description('Write a course out as a folder that import reads')
    .argument('<course>', "the course's id, such as cs01")
    .argument('<folder>', 'a new or empty folder'),
).action(async (id: string, folder: string, target: Target) =>
  (await import('./export-run')).runExport(id, folder, target),
);
