import { eraseFilesUnder } from '../../platform/files';
import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { folderOf, removeDraft } from './store';

export const dropUnsentApplication = onTask('dropUnsentApplication', async ({ payload }) => {
  if (await transact([removeDraft(payload)])) await eraseFilesUnder(folderOf(payload));
});
