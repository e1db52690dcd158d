import type { ImportReport } from '#shared/content/authoring/files-api';
import { MAX_IMPORT_FILES } from '#shared/content/media/uploads';
import { DAY, MINUTE, SECOND } from '#shared/time';
import { putJson } from '../../../platform/files';
import { log, now } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import type { TaskPayloads } from '../../../platform/tasks/kinds';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import { listFinishedUploads, type OnProgress, uploadedSource } from '../../media';
import { storePreview } from '../banks/preview';
import type { DraftBank } from '../draft';
import { importCourse, refusalReport } from '../import-course';
import { readCourse } from '../read/course';
import { updateRun, findRun, type ImportRun, reportKey } from './store';

/** Half of the worker's timeout, which leaves the rest for the steps that cannot be resumed. */
const TIME_SLICE = 5 * MINUTE;

/** These steps persist their work: the videos' hashes and transcode jobs. */
const RESUMABLE_STEPS = ['Checking', 'Transcoding'];

const PROGRESS_INTERVAL = SECOND;
const LONGEST_IMPORT = DAY;

class TimeSliceEnded extends Error {}

function progressRecorder(run: ImportRun): OnProgress {
  const turnEnds = now() + TIME_SLICE;
  let reportedAt = 0;
  return (progress) => {
    if (now() > turnEnds && RESUMABLE_STEPS.includes(progress.step)) throw new TimeSliceEnded();
    if (now() - reportedAt < PROGRESS_INTERVAL) return;
    reportedAt = now();
    transact([updateRun(run, { progress })]).catch((error: unknown) =>
      log().warn('Progress was not saved', { error }),
    );
  };
}

async function importBatch(run: ImportRun): Promise<ImportReport> {
  const { dryRun, forceVersion: version, ...names } = run.request;
  if (now() > run.startedAt + LONGEST_IMPORT)
    return refusalReport('The import has not ended within a day. Try it again.');
  const uploads = await listFinishedUploads(run.batch);
  if (uploads.length > MAX_IMPORT_FILES)
    return refusalReport(`The browser imports at most ${MAX_IMPORT_FILES} files. Use "academy import".`);

  const [source, onProgress] = [uploadedSource(uploads), progressRecorder(run)];
  const banks: DraftBank[] = [];
  const checked = await readCourse({ ...names, source, onProgress, onQuestions: (bank) => banks.push(bank) });
  if (dryRun) await storePreview(run.batch, source, banks, checked);
  // A dry run lists what it would overwrite, and does not fail because of it.
  const force = dryRun || { version };
  return importCourse(checked, { source, actor: run.actor, dryRun, force, onProgress });
}

async function runTimeSlice({ payload }: { payload: TaskPayloads['runImport'] }) {
  const run = await findRun(payload.batch);
  if (run?.runId !== payload.runId || run.ended) return;
  try {
    await putJson(reportKey(run), await importBatch(run));
    await transact([updateRun(run, { ended: true })]);
  } catch (error) {
    if (!(error instanceof TimeSliceEnded)) throw error;
    await transact([enqueue('runImport', payload)]);
  }
}

export const runImport = onTask('runImport', runTimeSlice, async ({ batch, runId }) => {
  const run = await findRun(batch);
  if (run?.runId === runId && !run.ended) await transact([updateRun(run, { ended: true, gaveUp: true })]);
});
