import { uploadedSource } from '../../media';
import { storePreview } from '../banks/preview';
import type { DraftBank } from '../draft';
import { importCourse } from '../import-course';
import { readCourse } from '../read/course';
import { jobTask } from './job';
import { courseImportJob } from './operations';

export const runImport = jobTask(courseImportJob, async ({ batch, actor, request }, uploads, onProgress) => {
  const { dryRun, forceVersion: version, ...names } = request;
  const source = uploadedSource(uploads);
  const banks: DraftBank[] = [];
  const checked = await readCourse({ ...names, source, onProgress, onQuestions: (bank) => banks.push(bank) });
  if (dryRun) await storePreview(batch, source, banks, checked);
  // A dry run lists what it would overwrite, and does not fail because of it.
  const force = dryRun || { version };
  return importCourse(checked, { source, actor, dryRun, force, onProgress });
});
