import { api } from '@/lib/api';
import { useAdminList, useAdminQuery } from '@/lib/staff-queries';

export const usePeople = (q: string, only?: 'staff') =>
  useAdminList(['people', q, only], (cursor) => api.people.findPeople({ q, only, cursor }));

export const usePerson = (userId: string) =>
  useAdminQuery(['person', userId], () => api.people.getPerson({ userId }));

export const useAttempts = (userId: string) =>
  useAdminList(['attempts', userId], (cursor) => api.gradingStaff.listAttempts({ userId, cursor }));

export const useReports = () =>
  useAdminList(['reports'], (cursor) => api.commentsStaff.listReported({ cursor }));

export const useDeletions = () =>
  useAdminList(['deletions'], (cursor) => api.privacyStaff.listDeletions({ cursor }));
