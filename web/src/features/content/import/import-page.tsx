import { Alert, Button, Checkbox, Group, Skeleton, Stack, Text, Title } from '@mantine/core';
import { IconCircleCheck } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { describeContents } from '#shared/content/authoring/course-size';
import type { ImportReport, ImportRequest } from '#shared/content/authoring/files-api';
import { pluralize } from '#shared/pluralize';
import { DryRunQuestions } from '@/features/content/authoring/banks/dry-run-questions';
import { Findings } from '@/features/content/authoring/findings';
import { Lines } from '@/features/content/authoring/lines';
import { PUBLISH_DELAY, withStudioRefetch, useImport } from '@/features/content/authoring/queries';
import { editorPath } from '@/features/content/catalog/studio-paths';
import { staffApi } from '@/lib/staff-api';
import { useFilters } from '@/lib/use-filters';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { ImportProgress } from '@/ui/staff/import-progress';
import { Chooser } from './chooser';

const sizeOf = (report: ImportReport) =>
  `${describeContents(report)} in ${pluralize(report.chapterCount, 'chapter')}`;

function StartAgain({ children }: { children: string }) {
  return (
    <Button component={Link} to={useFilters().linkTo({ batch: '' })} variant="default">
      {children}
    </Button>
  );
}

interface Ended {
  batch: string;
  request: ImportRequest;
  report: ImportReport;
}

function Preview({ batch, request, report }: Ended) {
  const { outcome, name, stream, added = [], changes, overwrites = [], version } = report;
  const [accepted, setAccepted] = useState(false);
  const start = useMutation({
    mutationFn: (dryRun: boolean) =>
      withStudioRefetch(
        staffApi.studioFiles.startImport({
          ...request,
          batch,
          dryRun,
          forceVersion: accepted ? version : undefined,
        }),
      ),
  });
  const isRefused = outcome === 'refused';
  return (
    <Stack gap="sm">
      {!isRefused && (
        <div>
          <Title order={2} className="breakable">
            {outcome === 'created' ? 'New course' : 'Update'}: {name}
          </Title>
          <Text c="dimmed">
            {sizeOf(report)}, in {stream?.name}
          </Text>
        </div>
      )}
      <Findings {...report} />
      {!isRefused && (
        <Lines
          label="What will change"
          height={360}
          lines={changes ?? added.map((item) => `Adds the ${item.kind} "${item.name}"`)}
        />
      )}
      {!isRefused && overwrites.length > 0 && (
        <Alert color="orange" title="This overwrites other work">
          <Lines label="What is overwritten" lines={overwrites} />
          <Checkbox
            size="md"
            mt="sm"
            label="Overwrite it"
            checked={accepted}
            onChange={(event) => setAccepted(event.currentTarget.checked)}
          />
        </Alert>
      )}
      <FormError error={start.error} />
      <Group gap="xs">
        {!isRefused && (
          <Button
            disabled={overwrites.length > 0 && !accepted}
            loading={start.isPending}
            onClick={() => start.mutate(false)}
          >
            Import and publish
          </Button>
        )}
        {isRefused && !request.dryRun && (
          <Button loading={start.isPending} onClick={() => start.mutate(true)}>
            Check again
          </Button>
        )}
        <StartAgain>Choose other files</StartAgain>
      </Group>
      {request.dryRun && <DryRunQuestions batch={batch} />}
    </Stack>
  );
}

function Outcome(ended: Ended) {
  const { outcome, name, courseId = '' } = ended.report;
  const isUnchanged = outcome === 'unchanged';
  if (outcome === 'refused' || (ended.request.dryRun && !isUnchanged)) return <Preview {...ended} />;
  return (
    <Message
      icon={IconCircleCheck}
      tone="teal"
      title={`${name} is ${isUnchanged ? 'up to date' : 'published'}`}
      text={`${sizeOf(ended.report)}. ${isUnchanged ? 'These files change nothing.' : PUBLISH_DELAY}`}
    >
      <Button component={Link} to={editorPath(courseId)}>
        Open in the studio
      </Button>
      <StartAgain>Import another</StartAgain>
    </Message>
  );
}

function Run({ batch }: { batch: string }) {
  const query = useImport(batch);
  return (
    <Loaded query={query} what="the import" skeleton={<Skeleton h={120} />}>
      {({ request, progress, report }) =>
        report ? (
          <Outcome batch={batch} request={request} report={report} />
        ) : (
          <ImportProgress progress={progress} />
        )
      }
    </Loaded>
  );
}

export default function ImportPage() {
  const filters = useFilters();
  const batch = filters.get('batch');
  function show(started: string) {
    filters.set({ batch: started });
    scrollTo(0, 0);
  }
  return batch ? <Run batch={batch} /> : <Chooser onStarted={show} />;
}
