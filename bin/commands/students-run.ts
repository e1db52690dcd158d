import { readFile, stat } from 'node:fs/promises';
import { canInvite, MAIL_IS_OFF } from '#functions/accounts/people/holders/start-invitations';
import { importStudents, refusedImport } from '#functions/accounts/people/import/import-students';
import type { OnProgress } from '#functions/content/media/model';
import { OperatorError } from '#infra/operator-error';
import { MAX_SHEET_BYTES } from '#shared/accounts/people/students';
import type { StudentImportReport, StudentImportRequest } from '#shared/accounts/people/students-api';
import { pluralize } from '#shared/pluralize';
import { formatBytes } from '#shared/sizes';
import { connect, type Target } from '../connect';
import { describeFindings, runReporting } from './import-output';

export interface StudentsImportFlags extends Target, Partial<StudentImportRequest> {
  json?: boolean;
}

async function tryImport(
  file: string,
  { dryRun = false, invite, dates, ...target }: StudentsImportFlags,
  show: OnProgress,
) {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new OperatorError(`There is no file ${file}.`);
  if (found.size > MAX_SHEET_BYTES)
    throw new OperatorError(
      `The file is ${formatBytes(found.size)}, and the limit is ${formatBytes(MAX_SHEET_BYTES)}. Split it.`,
    );
  const [bytes, { runtime }] = await Promise.all([readFile(file), connect(target)]);
  if (invite && !runtime.run(canInvite)) throw new OperatorError(MAIL_IS_OFF);
  const step = dryRun ? 'Checking' : 'Importing';
  return runtime.run(() =>
    importStudents(bytes, {
      dryRun,
      invite,
      dates,
      actor: 'cli',
      onProgress: ({ done, total }) => show({ step, done, total }),
    }),
  );
}

function describeOutcome(
  { added, updated, unchanged, duplicates, invited, problems }: StudentImportReport,
  dryRun: boolean,
) {
  const [adds, updates] = dryRun ? ['Would add', 'update'] : ['Added', 'updated'];
  return [
    `${adds} ${pluralize(added, 'row')} and ${updates} ${updated}. Unchanged: ${unchanged}.`,
    duplicates > 0 && `Repeated: ${duplicates}.`,
    invited > 0 && `${dryRun ? 'To be invited' : 'Queued for an invitation'}: ${invited}.`,
    problems.length > 0 &&
      `${pluralize(problems.length, 'problem')} found. Mend the rows that were left out, and import the file again.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export async function runStudentsImport(file: string, flags: StudentsImportFlags) {
  const { dryRun = false, json } = flags;
  const report = await runReporting((show) => tryImport(file, flags, show), json ? refusedImport : undefined);
  if (report.problems.length > 0) process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ dryRun, ...report }, null, 2));
  const [problems = [], warnings = []] = [report.problems, report.warnings].map((list) =>
    list.map((each) => ({ ...each, file })),
  );
  for (const line of describeFindings({ problems, warnings })) console.error(line);
  console.log(describeOutcome(report, dryRun));
}
