import { Anchor, Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import type { Place, PublishedAnswer, Quote } from '#shared/teaching/doubts/fields';
import { doubtPath, MAX_QUOTE_LENGTH } from '#shared/teaching/doubts/rules';
import { t } from '#shared/text/messages';
import { Excerpt } from '@/features/assessment/questions/rich-text';
import { api } from '@/lib/api';
import { notify } from '@/lib/notify';
import { useAtLeast } from '@/lib/screen';
import { Dialog } from '@/ui/dialog';
import { FormButtons } from '@/ui/form-buttons';
import { FormError } from '@/ui/form-error';
import { AnswerList } from './answer-list';
import { Composer } from './composer/composer';
import { useDoubtDraft } from './composer/use-doubt-draft';
import { pointOf } from './labels';
import { useDoubtsChange } from './queries';

export interface Asking {
  place: Place;
  /** The item's name, or the question. */
  about: Quote;
}

interface SimilarProps {
  answers: PublishedAnswer[];
  isSending: boolean;
  onSolved: () => void;
  onEdit: () => void;
  onSend: () => void;
}

function Similar({ answers, isSending, onSolved, onEdit, onSend }: SimilarProps) {
  return (
    <>
      <Text component="output">{t('Teachers have answered similar doubts. Is yours among them?')}</Text>
      <AnswerList
        answers={answers}
        actionOf={() => (
          <Button variant="default" disabled={isSending} onClick={onSolved}>
            {t('This answers my doubt')}
          </Button>
        )}
      />
      <Group justify="end" gap="xs">
        <Button variant="default" disabled={isSending} onClick={onEdit}>
          {t('Back')}
        </Button>
        <Button loading={isSending} onClick={onSend}>
          {t('No, send my doubt')}
        </Button>
      </Group>
    </>
  );
}

export default function AskDialog({ place: here, about, onClose }: Asking & { onClose: () => void }) {
  const navigate = useNavigate();
  const draft = useDoubtDraft(`ask ${here.itemId} ${here.questionId}`, here);
  const place = draft.place ?? here;
  const send = useDoubtsChange(async () => {
    const quote = place.questionId ? { ...about, text: about.text.slice(0, MAX_QUOTE_LENGTH) } : undefined;
    const { id } = await api.doubts.ask({ ...draft.toMessage(), place, quote });
    draft.clear();
    onClose();
    notify({
      message: t('Sent. We will tell you when a teacher answers.'),
      action: { label: t('View'), run: () => void navigate(doubtPath(id)) },
    });
  });
  const similar = useMutation({
    // A search that fails must not stop the doubt.
    mutationFn: () => api.doubts.findSimilar({ place, text: draft.text }).catch(() => ({ answers: [] })),
    onSuccess({ answers }) {
      if (answers.length === 0) send.mutate();
    },
  });
  const isSending = similar.isPending || send.isPending;

  function discard() {
    draft.clear();
    onClose();
  }

  return (
    <Dialog title={t('Ask a doubt')} size="36rem" fullScreen={!useAtLeast('sm')} onClose={onClose}>
      <Stack gap="sm">
        {similar.data?.answers.length ? (
          <>
            <FormError error={send.error} />
            <Similar
              answers={similar.data.answers}
              isSending={isSending}
              onSolved={discard}
              onEdit={similar.reset}
              onSend={() => send.mutate()}
            />
          </>
        ) : (
          <>
            <Text size="sm" c="dimmed" className="breakable">
              {t('About:')} <Excerpt {...about} /> {pointOf(place)}{' '}
              {pointOf(here) !== pointOf(place) && pointOf(here) && (
                <Anchor component="button" inherit fw={600} onClick={() => draft.setPlace(here)}>
                  {t('Ask {point} instead', { point: pointOf(here) })}
                </Anchor>
              )}
            </Text>
            <Composer
              label={t('Your doubt')}
              placeholder={t('Say where you are stuck, and what you have tried')}
              draft={draft}
              isSending={isSending}
            />
            <Text size="xs" c="dimmed">
              {t('It goes to your teachers. They may publish it for other students, without your name.')}
            </Text>
            <FormError error={send.error} />
            <FormButtons
              onCancel={onClose}
              disabled={!draft.isReady}
              loading={isSending}
              onClick={() => similar.mutate()}
            >
              {t('Send')}
            </FormButtons>
          </>
        )}
      </Stack>
    </Dialog>
  );
}
