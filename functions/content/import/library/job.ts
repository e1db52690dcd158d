import { libraryApi } from '#shared/assessment/library/api';
import { handle } from '../../../platform/http/handle';
import { uploadedSource } from '../../media';
import { storePreview } from '../banks/preview';
import { getJob, jobTask, startJob } from '../jobs/job';
import { libraryRuns } from '../jobs/store';
import { importIntoLibrary, refusedImport } from './import-library';

const job = { task: 'runLibraryImport', runs: libraryRuns, refusal: refusedImport } as const;

export const startLibraryImport = handle(
  libraryApi.startImport,
  async ({ user, input: { batch, ...request } }) => {
    await startJob(job, { batch, actor: user.id, request });
    return {};
  },
);

export const getLibraryImport = handle(libraryApi.getImport, ({ input }) => getJob(job, input.batch));

export const runLibraryImport = jobTask(job, ({ batch, actor, request }, uploads, onProgress) => {
  const source = uploadedSource(uploads, { flat: true });
  return importIntoLibrary({
    ...request,
    source,
    actor,
    onProgress,
    onRead: request.dryRun ? (banks, findings) => storePreview(batch, source, banks, findings) : undefined,
  });
});
