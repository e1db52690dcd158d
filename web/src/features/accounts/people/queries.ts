import { staffApi } from '@/lib/staff-api';
import { useAdminList, useAdminQuery } from '@/lib/staff-queries';

export const usePeople = (q: string, only?: 'staff') =>
  useAdminList(['people', q, only], (cursor) => staffApi.people.findPeople({ q, only, cursor }));

export const usePerson = (userId: string) =>
  useAdminQuery(['person', userId], () => staffApi.people.getPerson({ userId }));

export const useAttempts = (userId: string) =>
  useAdminList(['attempts', userId], (cursor) => staffApi.gradingStaff.listAttempts({ userId, cursor }));

export const useReports = () =>
  useAdminList(['reports'], (cursor) => staffApi.commentsStaff.listReported({ cursor }));

export const useDeletions = () =>
  useAdminList(['deletions'], (cursor) => staffApi.privacyStaff.listDeletions({ cursor }));
