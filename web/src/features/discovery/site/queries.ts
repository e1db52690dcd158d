import { useQuery } from '@tanstack/react-query';
import type { FaqEntry } from '#shared/discovery/site/api';
import type { LegalPageName } from '#shared/discovery/site/rules';
import { MINUTE } from '#shared/time';
import { api } from '@/lib/api';

export const useAbout = () => useQuery({ queryKey: ['site', 'about'], queryFn: () => api.site.getAbout() });

export const useCareers = () =>
  useQuery({ queryKey: ['site', 'careers'], queryFn: () => api.site.getCareers() });

export const useLegalPage = (page: LegalPageName) =>
  useQuery({ queryKey: ['site', page], queryFn: () => api.site.getLegalPage({ page }) });

export const useBooks = () => useQuery({ queryKey: ['site', 'books'], queryFn: () => api.site.getBooks() });

export const useSiteStatus = () =>
  useQuery({
    queryKey: ['site', 'status'],
    queryFn: () => api.site.getStatus(),
    refetchInterval: 5 * MINUTE,
  });

export const useFaq = (topic: FaqEntry['topic']) =>
  useQuery({ queryKey: ['faq', topic], queryFn: () => api.site.getFaq({ topic }) });

export const useExtraPage = (slug: string) =>
  useQuery({ queryKey: ['site', 'pages', slug], queryFn: () => api.site.getPage({ slug }) });

export const usePaidContent = () =>
  useQuery({ queryKey: ['site', 'paid-content'], queryFn: () => api.site.getPaidContent() });

export const useOpenSubjects = () =>
  useQuery({ queryKey: ['site', 'practice'], queryFn: () => api.practice.listSubjects() });
