import { useQuery } from '@tanstack/react-query';
import { sentencesOf } from '#shared/content/media/transcript';
import { personalKey, useUserId } from '@/lib/me';
import { findOpenCaptions } from '@/lib/offline/downloaded-media';
import { fetchWithIdleTimeout } from '@/lib/timeout';

async function fetchTranscript(url: string) {
  const downloaded = findOpenCaptions(url);
  if (downloaded) return sentencesOf(await downloaded.text());
  const reply = await fetchWithIdleTimeout(url);
  if (!reply.ok) throw new Error(`The captions gave ${reply.status}.`);
  return sentencesOf(await reply.text());
}

export const useTranscript = (url: string) =>
  useQuery({
    queryKey: personalKey(useUserId(), ['transcript', url]),
    queryFn: () => fetchTranscript(url),
    staleTime: Infinity,
  });
