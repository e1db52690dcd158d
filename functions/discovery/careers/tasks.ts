import { eraseFilesUnder } from '../../platform/files';
import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { applicationFolderOf, removeDraftApplication } from './store';

export const dropUnsentApplication = onTask('dropUnsentApplication', async ({ payload }) => {
  if (await transact([removeDraftApplication(payload)])) await eraseFilesUnder(applicationFolderOf(payload));
});
