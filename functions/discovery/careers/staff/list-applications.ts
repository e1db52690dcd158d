import { careersStaffApi } from '#shared/discovery/careers/api';
import { findProfile } from '../../../accounts/account';
import { linkFilesUnder } from '../../../platform/file-links';
import { handle } from '../../../platform/http/handle';
import { findSubmitted, folderOf } from '../store';

export const listApplications = handle(careersStaffApi.listApplications, async ({ input }) => {
  const { items, cursor } = await findSubmitted(input.cursor);
  const described = items.map(async (application) => ({
    ...(await findProfile(application.userId)),
    ...application,
    files: await linkFilesUnder(folderOf(application)),
  }));
  return { items: await Promise.all(described), cursor };
});
