import { useQuery } from '@tanstack/react-query';
import { api } from '@/lib/api';

export const useFaculty = () => useQuery({ queryKey: ['faculty'], queryFn: () => api.faculty.listFaculty() });

export const useTeacher = (id: string) =>
  useQuery({ queryKey: ['faculty', id], queryFn: () => api.faculty.getFaculty({ id }) });
