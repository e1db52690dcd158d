import { randomUUID } from 'node:crypto';
import { type ImportReport, studioFilesApi } from '#shared/content/authoring/files-api';
import { NotFound } from '../../../platform/errors';
import { readJson } from '../../../platform/files';
import { handle } from '../../../platform/http/handle';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { Refused } from '../../authoring';
import { UPLOAD_TTL } from '../../media';
import { refusalReport } from '../import-course';
import { findRun, type ImportRun, putRun, reportKey } from './store';

export const startImport = handle(studioFilesApi.startImport, async ({ user, input, now }) => {
  const { batch, ...request } = input;
  const earlier = await findRun(batch);
  if (earlier && !earlier.ended && !earlier.request.dryRun)
    throw new Refused('These files are being imported already.');
  const runId = randomUUID();
  await transact([
    putRun({ batch, runId, actor: user.id, request, startedAt: now }, earlier),
    enqueue('runImport', { batch, runId }),
  ]);
  return {};
});

const reportOf = async (run: ImportRun) =>
  run.gaveUp
    ? refusalReport('The import kept failing on our side. Try it again, and tell an admin if it fails again.')
    : readJson<ImportReport>(reportKey(run));

export const getImport = handle(studioFilesApi.getImport, async ({ input, now }) => {
  const run = await findRun(input.batch);
  if (!run || now >= run.startedAt + UPLOAD_TTL) throw new NotFound('That import');
  return { ...run, report: run.ended ? await reportOf(run) : undefined };
});
