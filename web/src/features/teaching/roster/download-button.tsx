import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { slugify } from '#shared/content/catalog/paths';
import type { RosterQuery } from '#shared/teaching/roster/fields';
import { api } from '@/lib/api';
import { download } from '@/lib/download';
import { notifyFailure } from '@/lib/notify';

async function fetchAndSave(query: RosterQuery, name: string, userIds: string[]) {
  const pages: string[] = [];
  let cursor: string | undefined;
  do {
    const page = await api.roster.downloadRoster({
      ...query,
      userIds: userIds.length > 0 ? userIds : undefined,
      cursor,
    });
    pages.push(page.csv);
    ({ cursor } = page);
  } while (cursor);
  download(new Blob(pages, { type: 'text/csv;charset=utf-8' }), `${slugify(name)}-roster.csv`);
}

/** Downloads the ticked students or, with none ticked, all that the query finds. */
export function DownloadButton({
  query,
  name,
  userIds,
}: {
  query: RosterQuery;
  name: string;
  userIds: string[];
}) {
  const save = useMutation({ mutationFn: () => fetchAndSave(query, name, userIds), onError: notifyFailure });
  return (
    <Button
      variant="default"
      px="sm"
      leftSection={<IconDownload size={18} aria-hidden />}
      loading={save.isPending}
      onClick={() => save.mutate()}
    >
      Download
    </Button>
  );
}
