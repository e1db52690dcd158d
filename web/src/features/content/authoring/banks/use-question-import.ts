import { useMutation, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { staffApi } from '@/lib/staff-api';
import { withQuestionsRefetch } from './queries';
import { sendQuestions, transfersOf } from './question-files';

interface Import {
  bankId: string;
  files: File[];
  /** Whether the bank's other questions are removed. */
  replace: boolean;
  onImported: () => void;
}

/** Uploads the files once, for a dry run and then for the import that it previewed. */
export function useQuestionImport({ bankId, files, replace, onImported }: Import) {
  const [transfers] = useState(() => transfersOf(files));
  const run = async (dryRun: boolean, version?: string, corrections: string[] = []) =>
    staffApi.studioBanks.importQuestions({
      bankId,
      ...(await sendQuestions(transfers)),
      dryRun,
      replace,
      version,
      corrections,
    });
  const preview = useQuery({
    queryKey: ['question-import', useId()],
    queryFn: () => run(true),
    staleTime: Infinity,
    gcTime: 0,
  });
  const [chosen, setAccepted] = useState<string[]>();
  const accepted = chosen ?? preview.data?.matches.flatMap(({ id, isLikely }) => (isLikely ? id : [])) ?? [];
  const confirm = useMutation({
    mutationFn: () => withQuestionsRefetch(run(false, preview.data?.version, accepted)),
    onSuccess: ({ problems }) => (problems.length === 0 ? onImported() : preview.refetch()),
    onError: () => preview.refetch(),
  });
  return { batch: transfers[0]?.batch ?? '', preview, confirm, accepted, setAccepted };
}
