import { studioFilesApi } from '#shared/content/authoring/files-api';
import { handle } from '../../../platform/http/handle';
import { refusalReport } from '../import-course';
import { getJob, startJob } from './job';
import { courseRuns } from './store';

export const courseImportJob = { task: 'runImport', runs: courseRuns, refusal: refusalReport } as const;

export const startImport = handle(
  studioFilesApi.startImport,
  async ({ user, input: { batch, ...request } }) => {
    await startJob(courseImportJob, { batch, actor: user.id, request });
    return {};
  },
);

export const getImport = handle(studioFilesApi.getImport, ({ input }) =>
  getJob(courseImportJob, input.batch),
);
