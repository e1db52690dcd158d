import { buffer } from 'node:stream/consumers';
import type { ShownReport, StudentImportReport } from '#shared/accounts/people/students-api';
import { MINUTE } from '#shared/time';
import { eraseFilesUnder, openFile, putJson } from '../../../platform/files';
import { now } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import { type Checkpoint, importStudents, refusedImport } from './import-students';
import { findImport, importFolder, reportFile, sheetFile, updateImport } from './store';

/** Half of the worker's timeout. */
const TIME_SLICE = 5 * MINUTE;
const MAX_SHOWN_FINDINGS = 1000;

class Interrupted extends Error {}

const toShown = ({ problems, warnings, ...counts }: StudentImportReport): ShownReport => ({
  ...counts,
  problems: problems.slice(0, MAX_SHOWN_FINDINGS),
  warnings: warnings.slice(0, MAX_SHOWN_FINDINGS),
  problemCount: problems.length,
  warningCount: warnings.length,
});

async function findRun({ id, runId }: { id: string; runId: string }) {
  const run = await findImport(id);
  return run?.runId === runId && run.state !== 'done' ? run : undefined;
}

export const importStudentSheet = onTask(
  'importStudents',
  async ({ payload }) => {
    const run = await findRun(payload);
    if (!run?.request || !run.actor) return;
    const sliceEnds = now() + TIME_SLICE;
    const onProgress = async (progress: Checkpoint) => {
      const isCurrent = await transact([updateImport(run, { progress })]);
      if (!isCurrent || now() > sliceEnds) throw new Interrupted();
    };
    try {
      const file = await openFile(sheetFile(run.id));
      const options = { ...run.request, actor: run.actor, resumeFrom: run.progress, onProgress };
      const report = file
        ? await importStudents(await buffer(file), options)
        : refusedImport('The file did not arrive. Upload it again.');
      await putJson(reportFile(run), toShown(report));
      await transact([updateImport(run, { state: 'done' })]);
    } catch (error) {
      if (!(error instanceof Interrupted)) throw error;
      await transact([enqueue('importStudents', payload)]);
    }
  },
  async (payload) => {
    const run = await findRun(payload);
    if (run) await transact([updateImport(run, { state: 'failed' })]);
  },
);

export const eraseStudentSheet = onTask('eraseStudentSheet', ({ payload }) =>
  eraseFilesUnder(importFolder(payload.id)),
);
