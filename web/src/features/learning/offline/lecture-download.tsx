import { ActionIcon, Text } from '@mantine/core';
import { IconDeviceMobileCheck, IconDownload } from '@tabler/icons-react';
import type { CourseOutline, OutlineItem } from '#shared/content/catalog/api';
import { t } from '#shared/text/messages';
import type { Download } from '@/lib/offline/download-store';
import { percentOf } from './download-row';
import { useDownloadDialog } from './use-download-dialog';
import { useDownloads } from './use-downloads';

function lookOf(download?: Download) {
  if (!download || download.isReplaced) return { label: t('Download lecture'), symbol: <IconDownload /> };
  if (download.state === 'complete')
    return { label: t('Downloaded'), symbol: <IconDeviceMobileCheck color="var(--color-done)" /> };
  const percent = `${percentOf(download)}%`;
  return {
    label: t('{percent} downloaded', { percent }),
    symbol: (
      <Text span size="sm" fw={600}>
        {percent}
      </Text>
    ),
  };
}

export default function LectureDownload({
  course,
  lecture,
}: {
  course: CourseOutline;
  lecture: OutlineItem;
}) {
  const { isOffered, open, dialog } = useDownloadDialog(t('Download lecture'), course, [lecture]);
  const { label, symbol } = lookOf(useDownloads()?.find(({ id }) => id === lecture.id));
  if (!isOffered) return null;
  return (
    <>
      <ActionIcon aria-label={label} title={label} aria-haspopup="dialog" onClick={open}>
        {symbol}
      </ActionIcon>
      {dialog}
    </>
  );
}
