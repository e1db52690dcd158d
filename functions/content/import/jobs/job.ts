import { randomUUID } from 'node:crypto';
import { MAX_IMPORT_FILES } from '#shared/content/media/uploads';
import { DAY, MINUTE, SECOND } from '#shared/time';
import { NotFound } from '../../../platform/errors';
import { putJson, readJson } from '../../../platform/files';
import { log, now } from '../../../platform/runtime';
import { transact } from '../../../platform/table';
import { onTask } from '../../../platform/tasks/run';
import { enqueue } from '../../../platform/tasks/store';
import { Refused } from '../../authoring';
import { listFinishedUploads, type OnProgress, type Upload, UPLOAD_TTL } from '../../media';
import { type ImportRun, reportKey, type RunStore } from './store';

/** Half of the worker's timeout, which leaves the rest for the steps that cannot be resumed. */
const TIME_SLICE = 5 * MINUTE;

/** These steps persist their work: the videos' hashes and transcode jobs. */
const RESUMABLE_STEPS = ['Checking', 'Transcoding'];

const PROGRESS_INTERVAL = SECOND;
const LONGEST_IMPORT = DAY;

class TimeSliceEnded extends Error {}

/** A kind of import that the studio runs in the background, on a batch of uploads. */
export interface ImportJob<Request extends { dryRun: boolean }, Report> {
  task: 'runImport' | 'runLibraryImport';
  runs: RunStore<Request>;
  refusal: (message: string) => Report;
}

export async function startJob<Request extends { dryRun: boolean }>(
  { task, runs }: ImportJob<Request, unknown>,
  run: Pick<ImportRun<Request>, 'batch' | 'actor' | 'request'>,
) {
  const { batch } = run;
  const earlier = await runs.find(batch);
  if (earlier && !earlier.ended && !earlier.request.dryRun)
    throw new Refused('These files are being imported already.');
  const runId = randomUUID();
  await transact([runs.put({ ...run, runId, startedAt: now() }, earlier), enqueue(task, { batch, runId })]);
}

export async function getJob<Request extends { dryRun: boolean }, Report>(
  { runs, refusal }: ImportJob<Request, Report>,
  batch: string,
) {
  const run = await runs.find(batch);
  if (!run || now() >= run.startedAt + UPLOAD_TTL) throw new NotFound('That import');
  if (!run.ended) return run;
  const report = run.gaveUp
    ? refusal('The import kept failing on our side. Try it again, and tell an admin if it fails again.')
    : await readJson<Report>(reportKey(run));
  return { ...run, report };
}

export function jobTask<Request extends { dryRun: boolean }, Report>(
  { task, runs, refusal }: ImportJob<Request, Report>,
  work: (run: ImportRun<Request>, uploads: Upload[], onProgress: OnProgress) => Promise<Report>,
) {
  function progressRecorder(run: ImportRun<Request>): OnProgress {
    const turnEnds = now() + TIME_SLICE;
    let reportedAt = 0;
    return (progress) => {
      if (now() > turnEnds && RESUMABLE_STEPS.includes(progress.step)) throw new TimeSliceEnded();
      if (now() - reportedAt < PROGRESS_INTERVAL) return;
      reportedAt = now();
      transact([runs.update(run, { progress })]).catch((error: unknown) =>
        log().warn('Progress was not saved', { error }),
      );
    };
  }

  async function reportOn(run: ImportRun<Request>) {
    if (now() > run.startedAt + LONGEST_IMPORT)
      return refusal('The import has not ended within a day. Try it again.');
    const uploads = await listFinishedUploads(run.batch);
    if (uploads.length > MAX_IMPORT_FILES)
      return refusal(`The browser imports at most ${MAX_IMPORT_FILES} files. Use the "academy" command.`);
    return work(run, uploads, progressRecorder(run));
  }

  async function findOpenRun({ batch, runId }: { batch: string; runId: string }) {
    const run = await runs.find(batch);
    return run?.runId === runId && !run.ended ? run : undefined;
  }

  return onTask(
    task,
    async ({ payload }) => {
      const run = await findOpenRun(payload);
      if (!run) return;
      try {
        await putJson(reportKey(run), await reportOn(run));
        await transact([runs.update(run, { ended: true })]);
      } catch (error) {
        if (!(error instanceof TimeSliceEnded)) throw error;
        await transact([enqueue(task, payload)]);
      }
    },
    async (payload) => {
      const run = await findOpenRun(payload);
      if (run) await transact([runs.update(run, { ended: true, gaveUp: true })]);
    },
  );
}
