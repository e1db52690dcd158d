import { Button } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import type { ClassEvent } from '#shared/teaching/classes/api';
import { t } from '#shared/text/messages';
import { api } from '@/lib/api';
import { refetchTopic } from '@/lib/invalidations';
import { notifyFailure } from '@/lib/notify';

/** A browser may block a window that opens after a request, so the button then becomes the link itself. */
export function JoinButton({ live: { batchId, id, title } }: { live: ClassEvent }) {
  const join = useMutation({
    mutationFn: () => api.classes.joinClass({ id: batchId, classId: id }),
    onSuccess: ({ link }) => void open(link, '_blank', 'noreferrer'),
    onError: notifyFailure,
    onSettled: () => void refetchTopic('me'),
  });
  // The teacher may replace the link, so it is asked for again each time after this.
  const forget = () => void setTimeout(join.reset);
  return join.data ? (
    <Button component="a" href={join.data.link} target="_blank" rel="noreferrer" px="md" onClick={forget}>
      {t('Open the class')}
    </Button>
  ) : (
    <Button
      px="md"
      aria-label={t('Join {title}', { title })}
      loading={join.isPending}
      onClick={() => join.mutate()}
    >
      {t('Join')}
    </Button>
  );
}
