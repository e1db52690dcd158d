import { Command } from 'commander';
import { OperatorError } from '#infra/operator-error';
import { doctorCommand } from './commands/doctor';
import { exportCommand } from './commands/export';
import { exportAllCommand } from './commands/export-all';
import { grantCommand } from './commands/grant';
import { importCommand } from './commands/import';
import { importAllCommand } from './commands/import-all';
import { inspectCommand } from './commands/inspect';
import { migrateCommand } from './commands/migrate';
import { questionsCommand } from './commands/questions';
import { recoverCommand } from './commands/recover';
import { restoreCommand } from './commands/restore';
import { secretsCommand } from './commands/secrets';
import { startCommand } from './commands/start';
import { studentsCommand } from './commands/students';

// The SDK warns of Node 20 on every run, though it works there.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

const program = new Command('academy')
  .description('Run and fill an academy')
  .addCommand(startCommand)
  .addCommand(importCommand)
  .addCommand(exportCommand)
  .addCommand(exportAllCommand)
  .addCommand(importAllCommand)
  .addCommand(questionsCommand)
  .addCommand(studentsCommand)
  .addCommand(inspectCommand)
  .addCommand(grantCommand)
  .addCommand(secretsCommand)
  .addCommand(doctorCommand)
  .addCommand(migrateCommand)
  .addCommand(restoreCommand)
  .addCommand(recoverCommand);

try {
  await program.parseAsync();
} catch (error) {
  console.error(error instanceof OperatorError ? error.message : error);
  process.exit(1);
}
