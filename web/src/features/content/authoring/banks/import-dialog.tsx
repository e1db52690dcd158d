import { Checkbox, Skeleton, Stack } from '@mantine/core';
import { useState } from 'react';
import { TEST_ID } from '#shared/content/catalog/ids';
import { pluralize } from '#shared/pluralize';
import { Dialog } from '@/ui/dialog';
import { Facts } from '@/ui/facts';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { Findings } from '../findings';
import { DryRunQuestions } from './dry-run-questions';
import { NearMatches } from './near-matches';
import { useQuestionImport } from './use-question-import';

export function ImportDialog({
  bankId,
  files,
  onClose,
}: {
  bankId: string;
  files: File[];
  onClose: () => void;
}) {
  const [replace, setReplace] = useState(false);
  const { batch, preview, confirm, accepted, setAccepted } = useQuestionImport({
    bankId,
    files,
    replace,
    onImported: onClose,
  });
  return (
    <Dialog title="Import questions" size="44rem" onClose={onClose}>
      <Loaded query={preview} what="the questions" skeleton={<Skeleton h={160} />}>
        {({ added, updated, unchanged, others, matches, problems, warnings }) => (
          <Stack gap="sm">
            <Findings problems={problems} warnings={warnings} />
            {problems.length === 0 && (
              <>
                <Facts
                  label="What will change"
                  rows={[
                    ['New questions', String(added - accepted.length)],
                    ['Corrected or changed', String(updated + accepted.length)],
                    ['Already the same', String(unchanged)],
                  ]}
                />
                <NearMatches matches={matches} accepted={accepted} onChange={setAccepted} />
                {others > accepted.length && (
                  <Checkbox
                    size="md"
                    label={`Remove the ${TEST_ID.test(bankId) ? 'paper' : 'bank'}'s ${pluralize(others - accepted.length, 'other question')}`}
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
            <DryRunQuestions batch={batch} />
          </Stack>
        )}
      </Loaded>
    </Dialog>
  );
}
