import type { ImportReport } from '#functions/content/import/import-course';
import type { OnProgress } from '#functions/content/media/model';
import { OperatorError } from '#infra/operator-error';
import { describeContents } from '#shared/content/authoring/course-size';
import type { Finding } from '#shared/content/authoring/files-api';
import { pluralize } from '#shared/pluralize';
import { SECOND } from '#shared/time';

const CLEAR_LINE = '\r\u001B[K';
const LOG_EVERY = 5 * SECOND;

/** On a terminal, one line updated in place. In a log, a line per step and one every few seconds. */
export function progressLine() {
  const out = process.stderr;
  let last = { step: '', at: 0 };
  const show: OnProgress = ({ step, done, total, detail }) => {
    const line = `${step}: ${done} of ${total}${detail ? ` (${detail})` : ''}`;
    if (out.isTTY) {
      out.write(CLEAR_LINE + line.slice(0, (out.columns || 80) - 1));
    } else if (step !== last.step || done === total || Date.now() - last.at >= LOG_EVERY) {
      out.write(`${line}\n`);
      last = { step, at: Date.now() };
    }
  };
  function clear() {
    if (out.isTTY) out.write(CLEAR_LINE);
  }
  return { show, clear };
}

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
    `The academy stopped answering (${error.code}). Run the import again once it is back: what it had stored is kept.`,
  );
}

/** Shows an import's progress. With `refusal`, an error becomes a report, so that a script which asked for JSON gets JSON. */
export const runReporting = <Report>(
  work: (show: OnProgress) => Promise<Report>,
  refusal?: (message: string) => Report,
) => {
  const progress = progressLine();
  return work(progress.show)
    .catch(rethrowAsOperatorError)
    .finally(progress.clear)
    .catch((error: unknown) => {
      if (!refusal || !(error instanceof OperatorError)) throw error;
      return refusal(error.message);
    });
};

export function describeFindings({ problems, warnings }: Pick<ImportReport, 'problems' | 'warnings'>) {
  const describe =
    (label: string) =>
    ({ file, line, message }: Finding) =>
      `${label}: ${file ? `${file}, line ${line}: ` : ''}${message}`;
  return [...warnings.map(describe('Warning')), ...problems.map(describe('Problem'))];
}

export function describeOutcome(report: ImportReport & { url?: string }, dryRun: boolean) {
  const { outcome, name, courseId, stream, added = [], changed = [], removed = [] } = report;
  const size = `${describeContents(report)} in ${pluralize(report.chapterCount, 'chapter')}`;
  if (outcome === 'refused')
    return `${pluralize(report.problems.length, 'problem')} found. Nothing was published.`;
  if (outcome === 'checked') {
    return `The files of "${name}" are good: ${size}. No academy is running, so they were compared with nothing.`;
  }

  const course = `"${name}" (${courseId}, ${stream?.name})`;
  if (outcome === 'unchanged') return `${course} is up to date: ${size}.`;
  const verbs = dryRun
    ? { created: 'Would create', updated: 'Would update' }
    : { created: 'Created', updated: 'Updated' };
  const changes = Object.entries({ added, changed, removed }).flatMap(([change, items]) =>
    items.map((item) => `  ${change.padEnd(7)} ${item.id} ${item.kind}: ${item.name}`),
  );
  return [
    `${verbs[outcome]} ${course}: ${size}.`,
    ...(outcome === 'updated' ? changes : []),
    ...(report.overwrites ?? []).map((text) => `  forced: ${text}`),
    ...(dryRun ? [] : [report.url]),
  ].join('\n');
}
