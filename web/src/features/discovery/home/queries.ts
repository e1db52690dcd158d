import { useQuery } from '@tanstack/react-query';
import { api } from '@/lib/api';
import { usePersonalQuery } from '@/lib/me';

export const useLatestLectures = () =>
  useQuery({ queryKey: ['latest'], queryFn: () => api.catalog.getLatest() });

/** Every visit to a lecture changes this list, so it is always stale. */
export const useContinueWatching = () =>
  usePersonalQuery(['continue'], api.learning.getContinueWatching, { staleTime: 0 });

export const useRecommendations = () =>
  usePersonalQuery(['recommendations'], api.recommendations.recommend, { staleTime: 0 });

export const useMaterials = () =>
  useQuery({ queryKey: ['materials'], queryFn: () => api.discovery.getMaterials() });

export const useRevisionStanding = () =>
  usePersonalQuery(['revision'], api.revision.getStanding, { staleTime: 0 });

export const useAddedSections = (enabled: boolean) =>
  useQuery({ queryKey: ['site', 'home'], queryFn: () => api.site.getHome(), enabled });

export const useUpcomingTests = (enabled = true) =>
  useQuery({ queryKey: ['tests', 'upcoming'], queryFn: () => api.tests.listUpcomingTests(), enabled });
