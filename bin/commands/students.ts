import { Command, Option } from 'commander';
import { DATE_ORDERS, MAX_SHEET_ROWS } from '#shared/accounts/people/students';
import type { StudentsImportFlags } from './students-run';
import { withTargetOptions } from './target';

const importCommand = withTargetOptions(
  new Command('import')
    .description(
      'Give the students of a sheet their access. It waits for whoever verifies the e-mail address or number.',
    )
    .argument(
      '<file>',
      `a CSV, TSV or XLSX table of at most ${MAX_SHEET_ROWS} rows: name, email or phone, product, expires, batch`,
    )
    .option('--dry-run', 'check the file and say what would change, without changing it')
    .option('--invite', 'e-mail those who have no account and have not been invited')
    .addOption(new Option('--dates <order>', 'how to read a date such as 03/04/2028').choices(DATE_ORDERS))
    .option('--json', 'print the result as JSON'),
).action(async (file: string, flags: StudentsImportFlags) =>
  (await import('./students-run')).runStudentsImport(file, flags),
);

export const studentsCommand = new Command('students')
  .description('Bring students in from another platform')
  .addCommand(importCommand);
