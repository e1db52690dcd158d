import { useQuery } from '@tanstack/react-query';
import { api } from './api';

export const useCatalog = () => useQuery({ queryKey: ['catalog'], queryFn: () => api.catalog.getCatalog() });

export const streamPath = (name: string) => `/home/${encodeURIComponent(name)}`;

export const usePublishedCourses = () => useCatalog().data?.streams.flatMap(({ courses }) => courses) ?? [];
