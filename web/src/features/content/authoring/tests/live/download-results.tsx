import { Button, Progress } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import type { TestProgress } from '#shared/assessment/tests/staff-api';
import { slugify } from '#shared/content/catalog/paths';
import { notifyFailure } from '@/lib/notify';
import { staffApi } from '@/lib/staff-api';
import { downloadCsv } from '@/ui/staff/download-csv';
import { withStudioRefetch } from '../../queries';

export type Ranking = NonNullable<TestProgress['ranking']>;

export function DownloadResults({
  progress: { id, name },
  ranking,
}: {
  progress: TestProgress;
  ranking: Ranking;
}) {
  const [percent, setPercent] = useState(0);
  function fetchAndSave() {
    let lines = 0;
    async function fetchPage(cursor?: string) {
      setPercent(Math.min(100, (100 * lines) / ranking.candidates));
      const page = await staffApi.testsStaff.exportResults({ id, rankingId: ranking.id, cursor });
      lines += page.csv.split('\n').length - 1;
      return page;
    }
    return downloadCsv(fetchPage, `${slugify(name)}-results.csv`);
  }
  const save = useMutation({ mutationFn: () => withStudioRefetch(fetchAndSave()), onError: notifyFailure });
  return (
    <div>
      <Button
        variant="default"
        leftSection={<IconDownload size={18} aria-hidden />}
        loading={save.isPending}
        onClick={() => save.mutate()}
      >
        Download results
      </Button>
      {save.isPending && <Progress aria-label="Downloaded" color="teal" mt={4} value={percent} />}
    </div>
  );
}
