import { useQuery } from '@tanstack/react-query';
import { sentencesOf } from '#shared/content/media/transcript';
import { fetchWhole } from '@/lib/deadline';
import { personalKey, useUserId } from '@/lib/me';

async function fetchTranscript(url: string) {
  const reply = await fetchWhole(url);
  if (!reply.ok) throw new Error(`The captions gave ${reply.status}.`);
  return sentencesOf(await reply.text());
}

export const useTranscript = (url: string) =>
  useQuery({
    queryKey: personalKey(useUserId(), ['transcript', url]),
    queryFn: () => fetchTranscript(url),
    staleTime: Infinity,
  });
