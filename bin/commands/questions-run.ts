import { stat } from 'node:fs/promises';
import { filterRows, loadLibrary } from '#functions/assessment/library/index';
import { exportLibrary } from '#functions/content/import/library/export-library';
import { importIntoLibrary, refusedImport } from '#functions/content/import/library/import-library';
import type { OnProgress } from '#functions/content/media/model';
import { createExportFolder, fileOnDisk } from '#infra/course-on-disk';
import { OperatorError } from '#infra/operator-error';
import type { LibraryImportReport } from '#shared/assessment/library/api';
import { pluralize } from '#shared/pluralize';
import { connect, type Target } from '../connect';
import { describeFindings, progressLine, runReporting } from './import-output';

export interface QuestionsImportFlags extends Target {
  dryRun?: boolean;
  json?: boolean;
}

async function tryImport(
  file: string,
  { dryRun = false, ...target }: QuestionsImportFlags,
  onProgress: OnProgress,
) {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new OperatorError(`There is no file ${file}.`);
  const [{ source, name: path }, { runtime }] = await Promise.all([fileOnDisk(file), connect(target)]);
  return runtime.run(() => importIntoLibrary({ source, path, dryRun, actor: 'cli', onProgress }));
}

function describeOutcome(
  { added, updated, unchanged, duplicates, problems }: LibraryImportReport,
  dryRun: boolean,
) {
  if (problems.length > 0)
    return `${pluralize(problems.length, 'problem')} found. The file was not imported.`;
  const [adds, updates] = dryRun ? ['Would add', 'update'] : ['Added', 'updated'];
  return `${adds} ${pluralize(added, 'question')} and ${updates} ${updated}. Unchanged: ${unchanged}. Duplicates left out: ${duplicates}.`;
}

export async function runQuestionsImport(file: string, flags: QuestionsImportFlags) {
  const { dryRun = false, json } = flags;
  const report = await runReporting((show) => tryImport(file, flags, show), json ? refusedImport : undefined);
  if (report.problems.length > 0) process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ dryRun, ...report }, null, 2));
  for (const line of describeFindings(report)) console.error(line);
  console.log(describeOutcome(report, dryRun));
}

export async function runQuestionsExport(
  folder: string,
  { subject, ...target }: Target & { subject?: string },
) {
  const { runtime } = await connect(target);
  const rows = filterRows(await runtime.run(loadLibrary), { subject });
  if (rows.length === 0)
    throw new OperatorError(`The library has no questions${subject ? ` of the subject "${subject}"` : ''}.`);
  const [files, progress] = [await createExportFolder(folder), progressLine()];
  const names = await runtime.run(() => exportLibrary(rows, files, progress.show)).finally(progress.clear);
  console.log(
    `Exported ${pluralize(rows.length, 'question')} to ${folder}, in ${pluralize(names.length, 'table')}.`,
  );
}
