import { Command } from 'commander';
import type { Target } from '../connect';
import type { QuestionsImportFlags } from './questions-run';
import { withTargetOptions } from './target';

const importCommand = withTargetOptions(
  new Command('import')
    .description("Add a file's questions to the library, and update those that it has")
    .argument('<file>', 'a table, a Word file, a typed paper, or a GIFT or Moodle XML file')
    .option('--dry-run', 'check the file and say what would change, without changing it')
    .option('--json', 'print the result as JSON'),
).action(async (file: string, flags: QuestionsImportFlags) =>
  (await import('./questions-run')).runQuestionsImport(file, flags),
);

const exportCommand = withTargetOptions(
  new Command('export')
    .description('Write the library out as tables with ids, which "questions import" reads')
    .argument('<folder>', 'a new or empty folder')
    .option('--subject <name>', 'only the questions of this subject'),
).action(async (folder: string, flags: Target & { subject?: string }) =>
  (await import('./questions-run')).runQuestionsExport(folder, flags),
);

export const questionsCommand = new Command('questions')
  .description('Fill the question library, or write it out')
  .addCommand(importCommand)
  .addCommand(exportCommand);
