import {
  importCourse,
  type ImportReport,
  refusalReport,
  reportOnFiles,
} from '#functions/content/import/import-course';
import { readCourse } from '#functions/content/import/read/course';
import { courseOnDisk } from '#infra/course-on-disk';
import { OperatorError } from '#infra/operator-error';
import { connect, type Target } from '../connect';
import { describeFindings, describeOutcome, progressLine } from './import-output';

export interface ImportFlags extends Target {
  course?: string;
  stream?: string;
  dryRun?: boolean;
  force?: boolean;
  json?: boolean;
}

type Progress = ReturnType<typeof progressLine>;

const CONNECTION_LOST = new Set([
  'ECONNREFUSED',
  'ECONNRESET',
  'EPIPE',
  'ENOTFOUND',
  'ETIMEDOUT',
  'EAI_AGAIN',
]);

function rethrowAsOperatorError(error: NodeJS.ErrnoException): never {
  if (error.code === 'EACCES') throw new OperatorError(`${error.path} cannot be read: permission denied.`);
  if (!CONNECTION_LOST.has(error.code ?? '')) throw error;
  throw new OperatorError(
    `The academy stopped answering (${error.code}). Run the import again once it is back: finished videos are kept.`,
  );
}

async function tryImport(
  path: string,
  flags: ImportFlags,
  { show: onProgress }: Progress,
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
  return { ...report, url: report.path && academy.url + report.path };
}

/** A script that asked for JSON gets JSON, whatever the error. */
function errorReport(error: unknown): ImportReport {
  if (!(error instanceof OperatorError)) throw error;
  return refusalReport(error.message);
}

export async function runImport(path: string, flags: ImportFlags) {
  const { dryRun = false, json } = flags;
  const progress = progressLine();
  const attempted = tryImport(path, flags, progress).catch(rethrowAsOperatorError).finally(progress.clear);
  const report = await (json ? attempted.catch(errorReport) : attempted);
  if (report.outcome === 'refused') process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ dryRun, ...report }, null, 2));
  for (const line of describeFindings(report)) console.error(line);
  console.log(describeOutcome(report, dryRun));
}
