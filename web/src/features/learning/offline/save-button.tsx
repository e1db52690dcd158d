import { ActionIcon } from '@mantine/core';
import { IconDeviceMobileCheck, IconDownload } from '@tabler/icons-react';
import type { OutlineItem } from '#shared/content/catalog/api';
import { t } from '#shared/text/messages';
import { useUserId } from '@/lib/me';
import { useAuthPrompt } from '@/lib/use-auth-prompt';
import { useSaveOffline, useSavedItems, useRemoveSavedItem } from './queries';

export function SaveButton({
  item,
  courseName,
  url,
}: {
  item: OutlineItem;
  courseName: string;
  url: string;
}) {
  const signedIn = !!useUserId();
  const { suggest } = useAuthPrompt();
  const isSaved = !!useSavedItems().data?.some((saved) => saved.url === url);
  const saving = useSaveOffline(item.name);
  const removing = useRemoveSavedItem(item.name);

  function toggle() {
    if (!signedIn) suggest(t('Login to save for offline reading.'));
    else if (isSaved) removing.mutate(item.id);
    else saving.mutate({ ...item, courseName, url });
  }

  return (
    <ActionIcon
      variant="default"
      aria-label={t('Save for offline')}
      title={t('Save for offline')}
      aria-pressed={isSaved}
      loading={saving.isPending}
      onClick={toggle}
    >
      {isSaved ? <IconDeviceMobileCheck size={20} color="var(--color-done)" /> : <IconDownload size={20} />}
    </ActionIcon>
  );
}
