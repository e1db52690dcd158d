import { Command } from 'commander';
import type { Target } from '../connect';
import { withTargetOptions } from './target';

export const exportAllCommand = withTargetOptions(
  new Command('export-all')
    .description('Write the whole academy out: courses, questions, students, their marks and the books')
    .argument('<folder>', 'a new or empty folder')
    .option('--no-videos', 'leave out uploaded videos'),
).action(async (folder: string, options: Target & { videos: boolean }) =>
  (await import('./export-all-run')).runExportAll(folder, options),
);
