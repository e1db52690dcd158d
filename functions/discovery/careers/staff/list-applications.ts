import { careersStaffApi } from '#shared/discovery/careers/api';
import { findProfile } from '../../../accounts/account';
import { presignDownloadsUnder } from '../../../platform/file-links';
import { handle } from '../../../platform/http/handle';
import { findSubmittedApplications, applicationFolderOf } from '../store';

export const listApplications = handle(careersStaffApi.listApplications, async ({ input }) => {
  const { items, cursor } = await findSubmittedApplications(input.cursor);
  const described = items.map(async (application) => ({
    ...(await findProfile(application.userId)),
    ...application,
    files: await presignDownloadsUnder(applicationFolderOf(application)),
  }));
  return { items: await Promise.all(described), cursor };
});
