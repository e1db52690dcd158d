import {
  Alert,
  Anchor,
  Autocomplete,
  Button,
  Group,
  Paper,
  Progress,
  SimpleGrid,
  Stack,
  Text,
  TextInput,
  Title,
} from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconFolderUp } from '@tabler/icons-react';
import { useMutation } from '@tanstack/react-query';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { MAX_NAME_LENGTH } from '#shared/content/authoring/limits';
import { pluralize } from '#shared/pluralize';
import { formatBytes } from '#shared/sizes';
import { ChooseFiles } from '@/features/content/authoring/choose-files';
import { Findings } from '@/features/content/authoring/findings';
import { Lines } from '@/features/content/authoring/lines';
import { useStreamNames } from '@/features/content/authoring/queries';
import { LIBRARY_PATH } from '@/features/content/catalog/studio-paths';
import { sendAll } from '@/features/content/media/transfer';
import { staffApi } from '@/lib/staff-api';
import { FormError } from '@/ui/form-error';
import { type ImportSelection, readSelection } from './selection';

function Chosen({ choice, onStarted }: { choice: ImportSelection; onStarted: (batch: string) => void }) {
  const { batch, folderName, table, transfers, bytes, problems, leftOut } = choice;
  const streamNames = useStreamNames();
  const form = useForm({ initialValues: { course: '', stream: '' } });
  const [percent, setPercent] = useState(0);
  const showProgress = () =>
    setPercent(Math.floor((100 * transfers.reduce((sum, { sent }) => sum + sent, 0)) / bytes));
  const check = useMutation({
    async mutationFn({ course, stream }: typeof form.values) {
      await sendAll(transfers, showProgress);
      await staffApi.studioFiles.startImport({
        batch,
        folderName,
        table,
        course: course.trim() || undefined,
        stream: stream.trim() || undefined,
        dryRun: true,
      });
    },
  });
  if (problems.length > 0)
    return <Findings problems={problems.map((message) => ({ message }))} warnings={[]} />;
  return (
    <form onSubmit={form.onSubmit((names) => check.mutate(names, { onSuccess: () => onStarted(batch) }))}>
      <Stack gap="sm">
        <Text fw={600} className="breakable">
          {table ?? folderName}: {pluralize(transfers.length, 'file')}, {formatBytes(bytes)}
        </Text>
        {leftOut.length > 0 && (
          <Alert color="gray" title="Left out, as no course uses files of their kind">
            <Lines label="Left out" lines={leftOut} height={120} />
          </Alert>
        )}
        <SimpleGrid cols={{ base: 1, sm: 2 }} spacing="sm">
          <TextInput
            label="Course name"
            placeholder={table ? "The file's name" : 'As the files say'}
            maxLength={MAX_NAME_LENGTH}
            {...form.getInputProps('course')}
          />
          <Autocomplete
            label="Stream"
            size="md"
            placeholder={table ? 'Others' : 'As the files say, or Others'}
            data={streamNames}
            {...form.getInputProps('stream')}
          />
        </SimpleGrid>
        {check.isPending && <Progress aria-label="Uploading" color="teal" value={percent} />}
        <FormError error={check.error} />
        <Group gap="sm">
          <Button type="submit" loading={check.isPending}>
            {check.isError ? 'Retry' : 'Upload and check'}
          </Button>
          <Text size="sm" c="dimmed">
            {check.isPending
              ? `${percent}% uploaded. Stay on this page.`
              : 'Nothing changes until you have seen the preview.'}
          </Text>
        </Group>
      </Stack>
    </form>
  );
}

export function Chooser({ onStarted }: { onStarted: (batch: string) => void }) {
  const [choice, setChoice] = useState<ImportSelection>();
  const choose = (files: File[]) => setChoice(readSelection(files));
  return (
    <Stack>
      <SimpleGrid cols={{ base: 1, sm: 2 }}>
        <Paper withBorder p="md">
          <Title order={2} size="h3">
            A table of YouTube lectures
          </Title>
          <Text size="sm" c="dimmed" my="xs">
            CSV or XLSX, with the columns chapter, title and url, and if you like duration and paid.
          </Text>
          <ChooseFiles kinds={['table']} onPick={(file) => choose([file])}>
            Choose a table
          </ChooseFiles>
        </Paper>
        <Paper withBorder p="md">
          <Title order={2} size="h3">
            A course folder
          </Title>
          <Text size="sm" c="dimmed" my="xs">
            A lectures table with its videos and captions, and a course.yaml for notes, slides, quizzes and
            tests.
          </Text>
          <ChooseFiles
            folder
            kinds={[]}
            leftSection={<IconFolderUp size={18} aria-hidden />}
            onPickSeveral={choose}
          >
            Choose a folder
          </ChooseFiles>
        </Paper>
      </SimpleGrid>
      {choice ? (
        <Chosen key={choice.batch} choice={choice} onStarted={onStarted} />
      ) : (
        <Text size="sm" c="dimmed">
          Import past papers under{' '}
          <Anchor component={Link} to={LIBRARY_PATH} inherit underline="always">
            Questions
          </Anchor>
          . An admin imports students under People.
        </Text>
      )}
    </Stack>
  );
}
