import { Button, Group, Skeleton, Stack } from '@mantine/core';
import { IconDownload, IconShare } from '@tabler/icons-react';
import { useQuery } from '@tanstack/react-query';
import { slugify } from '#shared/content/catalog/paths';
import { t } from '#shared/text/messages';
import { NO_CACHE } from '@/features/assessment/grading/queries';
import { download } from '@/lib/download';
import { useMe } from '@/lib/me';
import { Dialog } from '@/ui/dialog';
import { Loaded } from '@/ui/loaded';
import { drawScoreCard } from './draw-score-card';
import { headlineOf } from './headline';
import type { TestResult } from './outcomes';

function Card({ result, blob, url }: { result: TestResult; blob: Blob; url: string }) {
  const file = new File([blob], `${slugify(result.title)}-score-card.png`, { type: blob.type });
  const save = () => download(file, file.name);
  const shared = {
    files: [file],
    text: t('My result in {title}: {url}', { title: result.title, url: location.origin + result.test.path }),
  };
  const canShare = 'canShare' in navigator && navigator.canShare(shared);
  // Closing the share sheet is an `AbortError`, and no failure.
  const share = () => navigator.share(shared).catch((error: Error) => error.name === 'AbortError' || save());
  const figures = headlineOf(result).map(({ label, value, note }) => `${label} ${value} ${note}`);
  return (
    <Stack>
      <img
        src={url}
        alt={t('Score card: {figures}', { figures: figures.join(', ') })}
        style={{ width: '100%', aspectRatio: 1, borderRadius: 12 }}
      />
      <Group grow gap="xs">
        <Button
          variant={canShare ? 'default' : 'filled'}
          px="xs"
          leftSection={<IconDownload size={18} aria-hidden />}
          onClick={save}
        >
          {t('Download')}
        </Button>
        {canShare && (
          <Button leftSection={<IconShare size={18} aria-hidden />} onClick={() => void share()}>
            {t('Share')}
          </Button>
        )}
      </Group>
    </Stack>
  );
}

export function ScoreCardDialog({ result, onClose }: { result: TestResult; onClose: () => void }) {
  const name = useMe().data?.name ?? '';
  const picture = useQuery({
    queryKey: ['score-card', result.attemptId, name],
    queryFn: () => drawScoreCard(result, name),
    ...NO_CACHE,
  });
  return (
    <Dialog title={t('Your score card')} size="28rem" onClose={onClose}>
      <Loaded query={picture} what={t('your score card')} skeleton={<Skeleton h={340} />}>
        {(drawn) => <Card result={result} {...drawn} />}
      </Loaded>
    </Dialog>
  );
}
