import { Checkbox, Skeleton, Stack } from '@mantine/core';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useId, useState } from 'react';
import { uploadKindOf } from '#shared/studio/uploads';
import { api } from '../../../lib/api';
import { invalidInput } from '../../../lib/api-error';
import { counted } from '../../../lib/format';
import { Dialog } from '../../../ui/dialog';
import { Facts } from '../../../ui/facts';
import { FormButtons } from '../../../ui/form-buttons';
import { FormError } from '../../../ui/form-error';
import { Loaded } from '../../../ui/loaded';
import { Findings } from '../findings';
import { refreshing } from '../queries';
import { sendAll, Transfer } from '../uploads/transfer';

function transfersOf(files: File[]) {
  const batch = crypto.randomUUID();
  return files.map(
    (file) => new Transfer(file, uploadKindOf(file.name) === 'picture' ? 'picture' : 'table', batch),
  );
}

/** Gives the file of questions among them. */
async function sendQuestions(transfers: Transfer[]) {
  const [questions, second] = transfers.filter(({ kind }) => kind === 'table');
  if (!questions || second)
    throw invalidInput('Choose one file of questions, and any pictures that it shows.');
  await sendAll(transfers);
  return questions.uploaded;
}

export function ImportDialog({
  bankId,
  files,
  onClose,
}: {
  bankId: string;
  files: File[];
  onClose: () => void;
}) {
  const [transfers] = useState(() => transfersOf(files));
  const [replace, setReplace] = useState(false);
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
    mutationFn: () => refreshing(run(false, preview.data?.version)),
    onSuccess: ({ problems }) => (problems.length === 0 ? onClose() : preview.refetch()),
    onError: () => preview.refetch(),
  });
  return (
    <Dialog title="Import questions" size="36rem" onClose={onClose}>
      <Loaded query={preview} what="the questions" skeleton={<Skeleton h={160} />}>
        {({ added, updated, unchanged, others, problems, warnings }) => (
          <Stack gap="sm">
            <Findings problems={problems} warnings={warnings} />
            {problems.length === 0 && (
              <>
                <Facts
                  label="What will change"
                  rows={[
                    ['New questions', String(added)],
                    ['With a changed key or solution', String(updated)],
                    ['Already the same', String(unchanged)],
                  ]}
                />
                {others > 0 && (
                  <Checkbox
                    size="md"
                    label={`Remove the bank's ${counted(others, 'other question')}`}
                    checked={replace}
                    onChange={(event) => setReplace(event.currentTarget.checked)}
                  />
                )}
              </>
            )}
            <FormError error={confirm.error} />
            <FormButtons
              disabled={problems.length > 0}
              loading={confirm.isPending}
              onClick={() => confirm.mutate()}
              onCancel={onClose}
            >
              Import
            </FormButtons>
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
