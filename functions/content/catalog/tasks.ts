import { protectedVideoOf, toProtectedKey } from '#shared/content/media/protection';
import { deleteFilesUnder } from '../../platform/files';
import { transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { mediaPrefixesOf } from './model';
import { removeProtectedVideo } from './protected-videos';
import { findWorkspace } from './workspace';

async function deleteWithCopy(prefix: string) {
  const video = protectedVideoOf(`/${toProtectedKey(prefix)}`);
  if (video) {
    await transact([removeProtectedVideo(video)]);
    await deleteFilesUnder(toProtectedKey(prefix));
  }
  await deleteFilesUnder(prefix);
}

/** A later publication or a draft may use these files again, so the course is checked first. */
export const deleteUnusedMedia = onTask('deleteUnusedMedia', async ({ payload }) => {
  for (const prefix of payload.prefixes) {
    const { published, draft } = await findWorkspace(payload.courseId);
    if (!mediaPrefixesOf(published, draft).has(prefix)) await deleteWithCopy(prefix);
  }
});
