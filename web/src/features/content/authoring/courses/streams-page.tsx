import { Autocomplete, Button, Group, Skeleton, Stack } from '@mantine/core';
import { IconBooks, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import { Link, useNavigate } from 'react-router-dom';
import type { StudioStream } from '#shared/content/authoring/api';
import { editorPath } from '@/features/content/catalog/studio-paths';
import { staffApi } from '@/lib/staff-api';
import { useFilters } from '@/lib/use-filters';
import { Loaded } from '@/ui/loaded';
import { Message } from '@/ui/message';
import { DataTable } from '@/ui/staff/data-table';
import { SearchFilter } from '@/ui/staff/search-filter';
import { StateLabel } from '../labels';
import { NameDialog } from '../name-dialog';
import { withStudioRefetch, useStreamNames, useStreams } from '../queries';
import { UploadTray } from '../uploads/tray';
import { StreamList } from './stream-list';

function SearchResults({ streams, text }: { streams: StudioStream[]; text: string }) {
  const rows = streams
    .flatMap(({ name: stream, courses }) => courses.map((course) => ({ ...course, stream })))
    .filter(({ id, name, stream }) => `${id} ${name} ${stream}`.toLowerCase().includes(text.toLowerCase()));
  if (rows.length === 0)
    return <Message icon={IconBooks} tone="primary" title="No course matches" text="Try fewer letters." />;
  return (
    <DataTable
      label="Courses"
      rows={rows}
      keyOf={({ id }) => id}
      linkOf={({ id }) => editorPath(id)}
      columns={[
        { title: 'Course', cell: ({ name }) => name },
        { title: 'Stream', cell: ({ stream }) => stream, wideOnly: true },
        { title: 'State', cell: StateLabel },
      ]}
    />
  );
}

function NewCourse({ onClose }: { onClose: () => void }) {
  const navigate = useNavigate();
  const names = useStreamNames();
  return (
    <NameDialog
      title="New course"
      yes="Create"
      onSubmit={async ({ name, field }) =>
        navigate(editorPath((await staffApi.studio.addCourse({ name, stream: field('stream') })).id))
      }
      onClose={onClose}
    >
      <Autocomplete
        label="Stream"
        name="stream"
        size="md"
        description="Choose one, or type a new name. A course cannot change its stream later."
        data={names}
        required
      />
    </NameDialog>
  );
}

export function StreamsPage() {
  const query = useStreams();
  const text = useFilters().get('q');
  const [adding, setAdding] = useState<'course' | 'stream'>();
  const close = () => setAdding(undefined);
  return (
    <Stack>
      <Group justify="space-between" gap="xs">
        <SearchFilter label="Search courses" />
        <Group gap="xs">
          <Button variant="default" onClick={() => setAdding('stream')}>
            New stream
          </Button>
          <Button leftSection={<IconPlus size={18} aria-hidden />} onClick={() => setAdding('course')}>
            New course
          </Button>
        </Group>
      </Group>
      <UploadTray />
      <Loaded query={query} what="the courses" skeleton={<Skeleton h={320} />}>
        {(list) => {
          if (list.streams.length > 0)
            return text ? <SearchResults streams={list.streams} text={text} /> : <StreamList {...list} />;
          return (
            <Message
              icon={IconBooks}
              tone="teal"
              title="No courses yet"
              text="Begin a new course, or import a folder or a table of YouTube lectures."
            >
              <Button component={Link} to="/staff/import" variant="default">
                Import a course
              </Button>
            </Message>
          );
        }}
      </Loaded>
      {adding === 'course' && <NewCourse onClose={close} />}
      {adding === 'stream' && (
        <NameDialog
          title="New stream"
          yes="Create"
          onSubmit={({ name }) => withStudioRefetch(staffApi.studio.addStream({ name }))}
          onClose={close}
        />
      )}
    </Stack>
  );
}
