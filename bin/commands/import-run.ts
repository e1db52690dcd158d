import {
  importCourse,
  type ImportReport,
  refusalReport,
  reportOnFiles,
} from '#functions/content/import/import-course';
import { readCourse } from '#functions/content/import/read/course';
import type { OnProgress } from '#functions/content/media/model';
import { courseOnDisk } from '#infra/course-on-disk';
import { OperatorError } from '#infra/operator-error';
import { connect, type Target } from '../connect';
import { describeFindings, describeOutcome, runReporting } from './import-output';
import { waitForEncryption } from './wait-for-encryption';

export interface ImportFlags extends Target {
  course?: string;
  stream?: string;
  dryRun?: boolean;
  force?: boolean;
  json?: boolean;
}

async function tryImport(
  path: string,
  flags: ImportFlags,
  onProgress: OnProgress,
): Promise<ImportReport & { url?: string }> {
  const { course, stream, dryRun, force } = flags;
  const files = await courseOnDisk(path);
  // Connect before checking the files, which can take minutes. A dry run needs no local academy.
  const academy = await connect(flags).catch((error: unknown) => {
    if (dryRun && !flags.stack && error instanceof OperatorError) return undefined;
    throw error;
  });
  const checked = await readCourse({ ...files, course, stream, onProgress });
  if (!academy) return reportOnFiles(checked);
  const options = { source: files.source, actor: 'cli', dryRun, force, onProgress };
  const report = await academy.runtime.run(() => importCourse(checked, options));
  const { courseId, outcome } = report;
  if (courseId && !dryRun && ['created', 'updated'].includes(outcome))
    report.warnings.push(...(await academy.runtime.run(() => waitForEncryption(courseId, onProgress))));
  return { ...report, url: report.path && academy.url + report.path };
}

export async function runImport(path: string, flags: ImportFlags) {
  const { dryRun = false, json } = flags;
  const report = await runReporting((show) => tryImport(path, flags, show), json ? refusalReport : undefined);
  if (report.outcome === 'refused') process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ dryRun, ...report }, null, 2));
  for (const line of describeFindings(report)) console.error(line);
  console.log(describeOutcome(report, dryRun));
}
