import { useDisclosure } from '@mantine/hooks';
import { Suspense } from 'react';
import type { CourseOutline, OutlineItem } from '#shared/content/catalog/api';
import { msg, t } from '#shared/text/messages';
import { useUserId } from '@/lib/me';
import { useIsHydrated } from '@/lib/rendering';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { lazyPart } from '@/ui/lazy-part';

const DownloadDialog = lazyPart(msg('the download'), () => import('./video/download-dialog'));

/** An iPhone before iOS 17.1 has neither, and its own player cannot read from the device. */
const canPlayDownloads = () => 'MediaSource' in window || 'ManagedMediaSource' in window;

export function useDownloadDialog(title: string, course: CourseOutline, lectures: OutlineItem[]) {
  const [isOpen, { open, close }] = useDisclosure();
  const signedIn = !!useUserId();
  const { suggest } = useAuthPrompt();
  const isSupported = !useIsHydrated() || canPlayDownloads();
  return {
    isOffered: isSupported && lectures.some(({ downloadable }) => downloadable),
    open: () => (signedIn ? open() : suggest(t('Login to download lectures.'))),
    dialog: isOpen && signedIn && (
      <Suspense>
        <DownloadDialog title={title} course={course} lectures={lectures} onClose={close} />
      </Suspense>
    ),
  };
}
