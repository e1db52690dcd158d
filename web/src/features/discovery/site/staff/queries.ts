import { setSite, site } from '@/lib/site';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch, useAdminList, useAdminQuery } from '@/lib/staff-queries';

export const useApplications = () =>
  useAdminList(['applications'], (cursor) => staffApi.careersStaff.listApplications({ cursor }));

export const useProfiles = () => useAdminQuery(['faculty'], staffApi.facultyStaff.listProfiles);

export const useContent = () => useAdminQuery(['content'], staffApi.siteStaff.getContent);

export const useExtraPages = () => useAdminQuery(['pages'], staffApi.siteStaff.listPages);

/** For a change to the menus or the home page, which its author then sees without waiting for the CDN. */
export async function saveNavigation(change: Promise<unknown>) {
  await saveAndRefetch(change);
  // The change is saved even if this fails, and shows at the next load.
  const navigation = await staffApi.siteStaff.getNavigation().catch(() => undefined);
  setSite({ ...site, ...navigation });
}
