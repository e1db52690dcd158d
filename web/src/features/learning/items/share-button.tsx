import { ActionIcon } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { IconShare } from '@tabler/icons-react';
import { lazy, Suspense } from 'react';
import { t } from '#shared/text/messages';

const ShareDialog = lazy(async () => ({ default: (await import('@/ui/share-dialog')).ShareDialog }));

export function ShareButton({ path, title }: { path: string; title: string }) {
  const [sharing, { open, close }] = useDisclosure();
  return (
    <>
      <ActionIcon variant="default" aria-label={t('Share')} onClick={open}>
        <IconShare size={20} />
      </ActionIcon>
      <Suspense>{sharing && <ShareDialog path={path} title={title} onClose={close} />}</Suspense>
    </>
  );
}
