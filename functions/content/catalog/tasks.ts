import { deleteFilesUnder } from '../../platform/files';
import { onTask } from '../../platform/tasks/run';
import { mediaPrefixesOf } from './model';
import { findWorkspace } from './workspace';

/** A later publication or a draft may use these files again, so the course is checked first. */
export const deleteUnusedMedia = onTask('deleteUnusedMedia', async ({ payload }) => {
  for (const prefix of payload.prefixes) {
    const { published, draft } = await findWorkspace(payload.courseId);
    if (!mediaPrefixesOf(published, draft).has(prefix)) await deleteFilesUnder(prefix);
  }
});
