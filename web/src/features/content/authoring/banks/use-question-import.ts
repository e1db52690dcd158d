import { useMutation, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { uploadKindOf } from '#shared/content/media/uploads';
import { sendAll, Transfer } from '@/features/content/media/transfer';
import { api } from '@/lib/api';
import { invalidInput } from '@/lib/api-error';
import { withStudioRefetch } from '../queries';

function transfersOf(files: File[]) {
  const batch = crypto.randomUUID();
  return files.map(
    (file) => new Transfer(file, uploadKindOf(file.name) === 'picture' ? 'picture' : 'questions', batch),
  );
}

/** Uploads the files, and returns the one that holds the questions. */
async function sendQuestions(transfers: Transfer[]) {
  const [questions, second] = transfers.filter(({ kind }) => kind === 'questions');
  if (!questions || second)
    throw invalidInput('Choose one file of questions, and any pictures that it shows.');
  await sendAll(transfers);
  return questions.uploaded;
}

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
  const run = async (dryRun: boolean, version?: string) =>
    api.studioBanks.importQuestions({
      bankId,
      ...(await sendQuestions(transfers)),
      dryRun,
      replace,
      version,
    });
  const preview = useQuery({
    queryKey: ['question-import', useId()],
    queryFn: () => run(true),
    staleTime: Infinity,
    gcTime: 0,
  });
  const confirm = useMutation({
    mutationFn: () => withStudioRefetch(run(false, preview.data?.version)),
    onSuccess: ({ problems }) => (problems.length === 0 ? onImported() : preview.refetch()),
    onError: () => preview.refetch(),
  });
  return { batch: transfers[0]?.batch ?? '', preview, confirm };
}
