import { Button, Group, Skeleton, Stack, Title } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useMutation, useQuery } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import type { LibraryImportReport } from '#shared/assessment/library/api';
import { formatCount } from '@/lib/format';
import { queryClient } from '@/lib/query-client';
import { staffApi } from '@/lib/staff-api';
import { useFilters } from '@/lib/use-filters';
import { Dialog } from '@/ui/dialog';
import { Facts } from '@/ui/facts';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { ImportProgress } from '@/ui/staff/import-progress';
import { DryRunQuestions } from '../banks/dry-run-questions';
import { NearMatches } from '../banks/near-matches';
import { sendQuestions, transfersOf } from '../banks/question-files';
import { Findings } from '../findings';
import { studioKey, withStudioRefetch } from '../queries';
import { useLibraryImport } from './queries';

/** Uploads the files and starts their dry run, whose batch then goes into the URL. */
export function UploadDialog({ files, onClose }: { files: File[]; onClose: () => void }) {
  const filters = useFilters();
  const [transfers] = useState(() => transfersOf(files));
  const upload = useQuery({
    queryKey: ['library-upload', transfers[0]?.batch],
    async queryFn() {
      const { batch, path } = await sendQuestions(transfers);
      await staffApi.library.startImport({ batch, path, dryRun: true });
      return batch;
    },
    staleTime: Infinity,
    gcTime: 0,
  });
  useEffect(() => {
    if (!upload.data) return;
    onClose();
    filters.set({ import: upload.data });
  });
  return (
    <Dialog title="Uploading" onClose={onClose}>
      <Loaded query={upload} what="the questions" skeleton={<Skeleton h={80} />}>
        {() => null}
      </Loaded>
    </Dialog>
  );
}

function BackToLibrary({ children, variant }: { children: string; variant?: string }) {
  return (
    <Button component={Link} to={useFilters().linkTo({ import: '' })} variant={variant}>
      {children}
    </Button>
  );
}

interface Ended {
  batch: string;
  path: string;
  report: LibraryImportReport;
}

function Preview({ batch, path, report, isDryRun }: Ended & { isDryRun: boolean }) {
  const { added, updated, unchanged, duplicates, matches, problems } = report;
  const [corrections, setCorrections] = useState<string[]>([]);
  const start = useMutation({
    mutationFn: () =>
      withStudioRefetch(staffApi.library.startImport({ batch, path, dryRun: false, corrections })),
  });
  const isGood = problems.length === 0;
  return (
    <Stack gap="sm" maw="44rem">
      <Title order={2} className="breakable">
        Import {path}
      </Title>
      {isGood && (
        <Facts
          label="What will change"
          rows={[
            ['New questions', formatCount(added - corrections.length)],
            ['Corrected or changed', formatCount(updated + corrections.length)],
            ['Already the same', formatCount(unchanged)],
            ['Duplicates, which are left out', formatCount(duplicates)],
          ]}
        />
      )}
      <Findings {...report} />
      {isGood && <NearMatches matches={matches} accepted={corrections} onChange={setCorrections} />}
      <FormError error={start.error} />
      <Group gap="xs">
        {isGood && added + updated > 0 && (
          <Button loading={start.isPending} onClick={() => start.mutate()}>
            Import
          </Button>
        )}
        <BackToLibrary variant="default">Back to the library</BackToLibrary>
      </Group>
      {isDryRun && <DryRunQuestions batch={batch} />}
    </Stack>
  );
}

function Imported({ path, report: { added, updated } }: Ended) {
  useEffect(() => void queryClient.invalidateQueries({ queryKey: studioKey('library-labels') }), []);
  return (
    <Message
      icon={IconCircleCheck}
      tone="teal"
      title={`${path} is imported`}
      text={`New questions: ${formatCount(added)}. Changed: ${formatCount(updated)}.`}
    >
      <BackToLibrary>Open the library</BackToLibrary>
    </Message>
  );
}

export function ImportRun({ batch }: { batch: string }) {
  return (
    <Loaded query={useLibraryImport(batch)} what="the import" skeleton={<Skeleton h={120} />}>
      {({ request: { path, dryRun }, progress, report }) => {
        if (!report) return <ImportProgress progress={progress} />;
        const ended = { batch, path, report };
        return dryRun || report.problems.length > 0 ? (
          <Preview {...ended} isDryRun={dryRun} />
        ) : (
          <Imported {...ended} />
        );
      }}
    </Loaded>
  );
}
