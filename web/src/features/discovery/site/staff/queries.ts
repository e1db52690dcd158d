import { api } from '@/lib/api';
import { useAdminList, useAdminQuery } from '@/lib/staff-queries';

export const useApplications = () =>
  useAdminList(['applications'], (cursor) => api.careersStaff.listApplications({ cursor }));

export const useProfiles = () => useAdminQuery(['faculty'], api.facultyStaff.listProfiles);

export const useContent = () => useAdminQuery(['content'], api.siteStaff.getContent);
