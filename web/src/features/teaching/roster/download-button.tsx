import { Button } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { slugify } from '#shared/content/catalog/paths';
import type { RosterQuery } from '#shared/teaching/roster/fields';
import { notifyFailure } from '@/lib/notify';
import { staffApi } from '@/lib/staff-api';
import { downloadCsv } from '@/ui/staff/download-csv';

function fetchAndSave(query: RosterQuery, name: string, ticked: string[]) {
  const userIds = ticked.length > 0 ? ticked : undefined;
  return downloadCsv(
    (cursor) => staffApi.roster.downloadRoster({ ...query, userIds, cursor }),
    `${slugify(name)}-roster.csv`,
  );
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
