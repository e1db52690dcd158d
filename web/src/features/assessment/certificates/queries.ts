import { useQuery } from '@tanstack/react-query';
import { NO_CACHE } from '@/features/assessment/grading/queries';
import { api } from '@/lib/api';
import { REFETCH_ONCE_PER_PAGE, usePersonalQuery } from '@/lib/me';

export const useCertification = (courseId: string) =>
  usePersonalQuery(
    ['certification', courseId],
    () => api.certificates.getCertification({ courseId }),
    NO_CACHE,
  );

export const useMyCertifications = () =>
  usePersonalQuery(['certifications'], api.certificates.listMine, REFETCH_ONCE_PER_PAGE);

export const useOffers = () =>
  useQuery({ queryKey: ['offers'], queryFn: () => api.certificates.listOffers() });

export const useVerification = (publicId: string) =>
  useQuery({ queryKey: ['certificate', publicId], queryFn: () => api.certificates.verify({ publicId }) });

export const useIsCertified = (courseId: string) =>
  !!useMyCertifications().data?.acquired.some(({ course }) => course.id === courseId);
