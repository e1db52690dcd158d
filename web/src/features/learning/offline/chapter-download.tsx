import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { CourseOutline } from '#shared/content/catalog/api';
import { t } from '#shared/text/messages';
import { useDownloadDialog } from './use-download-dialog';

interface Props {
  course: CourseOutline;
  chapter: CourseOutline['chapters'][number];
}

export function ChapterDownload({ course, chapter }: Props) {
  const lectures = chapter.items.filter(({ kind }) => kind === 'lecture');
  const { isOffered, open, dialog } = useDownloadDialog(
    t('Download {name}', { name: chapter.name }),
    course,
    lectures,
  );
  if (!isOffered) return null;
  return (
    <>
      <Button variant="subtle" px="sm" leftSection={<IconDownload size={20} aria-hidden />} onClick={open}>
        {t('Download chapter')}
      </Button>
      {dialog}
    </>
  );
}
