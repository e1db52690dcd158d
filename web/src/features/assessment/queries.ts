import { useQuery } from '@tanstack/react-query';
import { api } from '../../lib/api';
import { ONCE_A_PAGE, usePersonalQuery } from '../../lib/me';

/** These decide where a page sends the student, so an answer from an earlier visit must never be used. */
const FRESH = { staleTime: 0, gcTime: 0 };

export const useQuiz = (id: string) =>
  usePersonalQuery(['quiz', id], () => api.grading.getQuiz({ id }), FRESH);

export const useLeaderboards = (id: string) =>
  usePersonalQuery(['leaderboards', id], () => api.grading.getLeaderboards({ id }), FRESH);

export const useResult = (id: string) =>
  usePersonalQuery(['result', id], () => api.grading.getResult({ id }), FRESH);

export const useCertification = (courseId: string) =>
  usePersonalQuery(['certification', courseId], () => api.certificates.getCertification({ courseId }), FRESH);

export const useMyCertifications = () =>
  usePersonalQuery(['certifications'], api.certificates.listMine, ONCE_A_PAGE);

export const useOffers = () =>
  useQuery({ queryKey: ['offers'], queryFn: () => api.certificates.listOffers() });

export const useVerification = (publicId: string) =>
  useQuery({ queryKey: ['certificate', publicId], queryFn: () => api.certificates.verify({ publicId }) });

export const useIsCertified = (courseId: string) =>
  !!useMyCertifications().data?.acquired.some(({ course }) => course.id === courseId);
