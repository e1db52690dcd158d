import { Command } from 'commander';
import type { ImportFlags } from './import-run';
import { withTargetOptions } from './target';

export const importCommand = withTargetOptions(
  new Command('import')
    .description('Import and publish a course folder or a lectures table; run it again to update the course')
    .argument('<path>', 'a course folder, or a CSV, TSV or XLSX table of lectures')
    .option('--course <name>', "the course's name, in place of the one that its files give")
    .option('--stream <name>', "the stream's name or two-letter code; a new name makes a new stream")
    .option('--dry-run', 'check the files and say what would change, without changing it')
    .option('--force', 'go ahead where that undoes edits made in the studio, or replaces an unrelated course')
    .option('--json', 'print the result as JSON'),
).action(async (path: string, flags: ImportFlags) => (await import('./import-run')).runImport(path, flags));
