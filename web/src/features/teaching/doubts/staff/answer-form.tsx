import { Alert, Button, Group, Stack } from '@mantine/core';
import { useRef } from 'react';
import { CLAIM_TIME } from '#shared/teaching/doubts/rules';
import type { StaffDoubt } from '#shared/teaching/doubts/staff-api';
import { formatTime } from '@/lib/format';
import { notify } from '@/lib/notify';
import { staffApi } from '@/lib/staff-api';
import { FormError } from '@/ui/form-error';
import { Composer } from '../composer/composer';
import { useDoubtDraft } from '../composer/use-doubt-draft';
import { useDoubtsChange } from '../queries';
import { refOf } from './queries';
import { SavedReplies } from './saved-replies';

const RENEW_CLAIM_EVERY = CLAIM_TIME / 5;

export function AnswerForm({ doubt }: { doubt: StaffDoubt }) {
  const { claim, status, messages } = doubt;
  const draft = useDoubtDraft(`answer ${doubt.id}`);
  const claimedAt = useRef(-Infinity);
  const claiming = useDoubtsChange((claimed: boolean) =>
    staffApi.doubtsStaff.setClaim({ ...refOf(doubt), claimed }),
  );
  const send = useDoubtsChange(async () => {
    await staffApi.doubtsStaff.answer({ ...draft.toMessage(), ...refOf(doubt), readUpTo: messages.length });
    draft.clear();
    notify({ message: 'Sent. The student has been told.' });
  });
  const isAnothers = claim?.isMine === false;

  /** Writing claims a waiting doubt, and keeps the claim alive. */
  function keepClaim() {
    if (status !== 'waiting' || isAnothers || performance.now() - claimedAt.current < RENEW_CLAIM_EVERY)
      return;
    claimedAt.current = performance.now();
    claiming.mutate(true);
  }

  function insert(text: string) {
    draft.setText([draft.text.trim(), text].filter(Boolean).join('\n'));
    keepClaim();
  }

  return (
    <Stack gap="xs">
      {isAnothers && (
        <Alert color="teal" p="sm">
          {claim.name} is answering this. Their claim runs out at {formatTime(claim.until)}.
        </Alert>
      )}
      <Composer
        label={status === 'waiting' ? 'Your answer' : 'Add to the answer'}
        draft={draft}
        isSending={send.isPending}
        tools={<SavedReplies written={draft.text.trim()} onChoose={insert} />}
        onType={keepClaim}
      />
      <FormError error={!isAnothers && (send.error ?? claiming.error)} />
      <Group justify="end" gap="xs">
        {status === 'waiting' && !isAnothers && (
          <Button variant="default" loading={claiming.isPending} onClick={() => claiming.mutate(!claim)}>
            {claim ? 'Give up the claim' : 'Claim'}
          </Button>
        )}
        <Button
          disabled={!draft.isReady || isAnothers}
          loading={send.isPending}
          onClick={() => send.mutate()}
        >
          Send the answer
        </Button>
      </Group>
    </Stack>
  );
}
