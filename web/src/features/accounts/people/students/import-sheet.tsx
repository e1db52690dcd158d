import { Alert, Button, Checkbox, Group, NativeSelect, Skeleton, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { DATE_ORDERS, MAX_SHEET_ROWS } from '#shared/accounts/people/students';
import type { ShownReport, StudentImportRequest } from '#shared/accounts/people/students-api';
import { ApiError } from '@/lib/api-error';
import { formatCount } from '@/lib/format';
import { queryClient } from '@/lib/query-client';
import { postFile } from '@/lib/send-body';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch } from '@/lib/staff-queries';
import { useFilters } from '@/lib/use-filters';
import { FilePicker } from '@/ui/file-picker';
import { FormError } from '@/ui/form-error';
import { Loaded } from '@/ui/loaded';
import { ImportProgress } from '@/ui/staff/import-progress';
import { Panel } from '@/ui/staff/panel';
import { Counts, Findings } from './import-report';
import { useChoices, useSheetImport } from './queries';

const DATE_CHOICES = [
  { value: '', label: 'As the column shows' },
  { value: 'day-first', label: 'Day first: 3 April' },
  { value: 'month-first', label: 'Month first: 4 March' },
];

async function uploadAndCheck(file: File) {
  const { id, ...form } = await staffApi.students.uploadSheet({ size: file.size });
  if (!(await postFile(form, file)))
    throw new ApiError(0, 'upload_failed', 'The upload did not finish. Try again.');
  await staffApi.students.startImport({ id, dryRun: true });
  return id;
}

const useStart = (id: string) =>
  useMutation({
    mutationFn: (request: StudentImportRequest) =>
      saveAndRefetch(staffApi.students.startImport({ id, ...request })),
  });

function Decision({
  id,
  request: { dates },
  report,
}: {
  id: string;
  request: StudentImportRequest;
  report: ShownReport;
}) {
  const [invite, setInvite] = useState(false);
  const starting = useStart(id);
  const canInvite = useChoices().data?.canInvite;
  const asksOrder = !!dates || report.problems.some(({ message }) => message.startsWith('Day and month'));
  const hasRows = report.added + report.updated + report.unchanged > 0;
  return (
    <Stack gap="xs">
      {asksOrder && (
        <NativeSelect
          label="Read 03/04/2028"
          size="md"
          data={DATE_CHOICES}
          value={dates ?? ''}
          disabled={starting.isPending}
          onChange={({ target }) =>
            starting.mutate({ dryRun: true, dates: DATE_ORDERS.find((each) => each === target.value) })
          }
        />
      )}
      {hasRows && canInvite && (
        <Checkbox
          label="Invite by e-mail those who have no account"
          size="md"
          color="teal"
          py={10}
          checked={invite}
          onChange={() => setInvite(!invite)}
        />
      )}
      <FormError error={starting.error} />
      {hasRows && (
        <Group>
          <Button
            loading={starting.isPending}
            onClick={() => starting.mutate({ dryRun: false, invite, dates })}
          >
            {report.problemCount > 0 ? 'Import the other rows' : 'Import'}
          </Button>
        </Group>
      )}
    </Stack>
  );
}

function Failed({ id, request }: { id: string; request: StudentImportRequest }) {
  const starting = useStart(id);
  return (
    <Stack align="start" gap="xs">
      <Alert color="red">
        It kept failing on our side. What was imported is kept, and trying again adds nothing twice.
      </Alert>
      <FormError error={starting.error} />
      <Button loading={starting.isPending} onClick={() => starting.mutate(request)}>
        Try again
      </Button>
    </Stack>
  );
}

function Run({ id }: { id: string }) {
  return (
    <Loaded query={useSheetImport(id)} what="the import" skeleton={<Skeleton h={160} />}>
      {({ request, progress, report, failed }) => {
        const { dryRun } = request;
        if (failed) return <Failed id={id} request={request} />;
        if (!report)
          return (
            <ImportProgress
              progress={{ step: dryRun ? 'Checking' : 'Importing', done: 0, total: 0, ...progress }}
            />
          );
        return (
          <Panel title={dryRun ? 'Checked. Nothing has changed yet.' : 'Imported'}>
            <Counts report={report} dryRun={dryRun} />
            {dryRun ? (
              <Decision id={id} request={request} report={report} />
            ) : (
              <Group>
                <Button
                  component={Link}
                  to="?tab=access&state=waiting"
                  variant="default"
                  onClick={() => void queryClient.invalidateQueries()}
                >
                  See who is waiting
                </Button>
              </Group>
            )}
            <Findings
              title="Problems"
              note="These rows are left out. Mend them, and choose the file again."
              shown={report.problems}
              count={report.problemCount}
            />
            <Findings
              title="Warnings"
              note="These leave nothing out."
              shown={report.warnings}
              count={report.warningCount}
            />
          </Panel>
        );
      }}
    </Loaded>
  );
}

export function ImportSheet() {
  const filters = useFilters();
  const id = filters.get('sheet');
  const uploading = useMutation({ mutationFn: uploadAndCheck, onSuccess: (sheet) => filters.set({ sheet }) });
  return (
    <Stack maw="48rem">
      <Text>
        Choose a CSV or XLSX sheet of up to {formatCount(MAX_SHEET_ROWS)} rows, with the columns <b>name</b>,{' '}
        <b>email</b> or <b>phone</b>, and if you like <b>product</b>, <b>expires</b> and <b>batch</b>. It is
        checked first. No login is made: access waits for whoever verifies that e-mail address or number.
      </Text>
      <Group>
        <FilePicker
          accept=".csv,.tsv,.txt,.xlsx"
          inputProps={{ 'aria-label': 'A sheet of students' }}
          onPick={uploading.mutate}
        >
          {(props) => (
            <Button {...props} variant={id ? 'default' : 'filled'} loading={uploading.isPending}>
              {id ? 'Choose another sheet' : 'Choose a sheet'}
            </Button>
          )}
        </FilePicker>
      </Group>
      <FormError error={uploading.error} />
      {id && <Run key={id} id={id} />}
    </Stack>
  );
}
