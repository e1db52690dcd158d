import { Anchor, Box, Button, Group, Paper, Stack, Text, Textarea } from '@mantine/core';
import { IconFlag } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { MAX_NOTE_LENGTH, type ReportOutcome } from '#shared/assessment/reports/rules';
import type { ReportGroup } from '#shared/assessment/reports/staff-api';
import { pluralize } from '#shared/pluralize';
import { RichText } from '@/features/assessment/questions/rich-text';
import { libraryQuestionPath } from '@/features/content/catalog/studio-paths';
import { timeAgo } from '@/lib/format';
import { notify } from '@/lib/notify';
import { queryClient } from '@/lib/query-client';
import { staffApi } from '@/lib/staff-api';
import { saveAndRefetch, useAdminList } from '@/lib/staff-queries';
import { FormError } from '@/ui/form-error';
import { PagedList } from '@/ui/staff/paged-list';
import { Tag } from '@/ui/tag';
import { REASON_NAMES } from '../reasons';
import { KeyOfQuestion } from './key-of-question';

const EMPTY = {
  icon: IconFlag,
  title: 'No open reports',
  text: "When a student reports a mistake from a solution, or challenges a test's key, it appears here.",
};

function CloseForm({ questionId, groupId, count }: ReportGroup) {
  const [note, setNote] = useState('');
  const close = useMutation({
    mutationFn: (outcome: ReportOutcome) =>
      saveAndRefetch(staffApi.reportsStaff.closeReports({ questionId, groupId, count, outcome, note })),
    onSuccess: () => notify({ message: `Closed. ${pluralize(count, 'student')} will be told.` }),
    onError: () => queryClient.invalidateQueries(),
  });
  const closeAs = (outcome: ReportOutcome) => ({
    px: 'sm',
    loading: close.isPending && close.variables === outcome,
    disabled: close.isPending,
    onClick: () => close.mutate(outcome),
  });
  return (
    <>
      <Textarea
        label="A note for the students (optional)"
        rows={2}
        maxLength={MAX_NOTE_LENGTH}
        value={note}
        onChange={({ currentTarget }) => setNote(currentTarget.value)}
      />
      <FormError error={close.error} />
      <Group gap="xs">
        <Button {...closeAs('corrected')}>Close as corrected</Button>
        <Button variant="default" {...closeAs('right')}>
          Close as right
        </Button>
      </Group>
    </>
  );
}

function ReportsOnQuestion({ group }: { group: ReportGroup }) {
  const { questionId, topic, count, reports, isDeleted, isChanged } = group;
  const testNames = [...new Set(reports.flatMap(({ testName }) => testName ?? []))];
  return (
    <Paper component="article" withBorder radius="lg" p={{ base: 'sm', sm: 'md' }}>
      <Stack gap="xs">
        <Group gap="xs">
          <Tag tone="red">{pluralize(count, 'report')}</Tag>
          {isDeleted ? (
            <Tag tone="dark">Deleted</Tag>
          ) : (
            isChanged && <Tag>Changed since the first report</Tag>
          )}
          <Text size="sm" c="dimmed">
            {topic}
          </Text>
        </Group>
        {testNames.length > 0 && (
          <Text size="sm" fw={600} className="breakable">
            Key challenged in {testNames.join(', ')}. If you correct it, publish the course, which ranks
            everyone again.
          </Text>
        )}
        <RichText text={group.text} format={group.format} />
        {!isDeleted && <KeyOfQuestion id={questionId} />}
        {!isDeleted && (
          <Anchor
            component={Link}
            to={libraryQuestionPath(questionId)}
            size="sm"
            fw={600}
            py={12}
            w="fit-content"
          >
            Open it in the library
          </Anchor>
        )}
        {reports.map(({ reason, text, at, testName }) => (
          <Box key={`${at} ${text}`} bg="var(--color-surface)" bdrs="md" p="xs">
            <Text size="xs" c="dimmed">
              {testName && `Challenge in ${testName} · `}
              {REASON_NAMES[reason]} · {timeAgo(at)}
            </Text>
            <Text size="sm" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
              {text}
            </Text>
          </Box>
        ))}
        {count > reports.length && <Text size="sm">And {count - reports.length} more.</Text>}
        <CloseForm {...group} />
      </Stack>
    </Paper>
  );
}

export function ReportsTab() {
  const query = useAdminList(['question-reports'], (cursor) => staffApi.reportsStaff.listReports({ cursor }));
  return (
    <PagedList query={query} what="the reports" empty={EMPTY}>
      {(groups) => (
        <Stack maw="50rem">
          {groups.map((group) => (
            <ReportsOnQuestion key={group.groupId} group={group} />
          ))}
        </Stack>
      )}
    </PagedList>
  );
}
