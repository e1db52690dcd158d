import { Anchor, Group, Text } from '@mantine/core';
import { IconPencil, IconTrash } from '@tabler/icons-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import type { StudioStream } from '#shared/content/authoring/api';
import { describeContents } from '#shared/content/authoring/course-size';
import { editorPath } from '@/features/content/catalog/studio-paths';
import { formatDate } from '@/lib/format';
import { staffApi } from '@/lib/staff-api';
import { ActionsMenu } from '@/ui/actions-menu';
import { StateLabel } from '../labels';
import { NameDialog } from '../name-dialog';
import {
  PUBLISH_DELAY,
  notifyOnFailure,
  withStudioRefetch,
  updateOptimistically,
  type Streams,
} from '../queries';
import { type Move, applyMove, SortableGroups } from '../sortable';

type Course = StudioStream['courses'][number];

const idsOf = (list: { id: string }[]) => list.map(({ id }) => id);

function reordered(list: { id: string }[], move: Move) {
  const ids = idsOf(list);
  applyMove(move, ids);
  return { ids, was: idsOf(list) };
}

function StreamActions({ stream: { id, name, courses } }: { stream: StudioStream }) {
  const [renaming, setRenaming] = useState(false);
  const remove = () => notifyOnFailure(withStudioRefetch(staffApi.studio.removeStream({ id })));
  return (
    <>
      <ActionsMenu
        title={name}
        actions={[
          { label: 'Rename', icon: IconPencil, run: () => setRenaming(true) },
          { label: 'Remove', icon: IconTrash, run: remove, disabled: courses.length > 0 },
        ]}
      />
      {renaming && (
        <NameDialog
          title="Rename the stream"
          yes="Rename"
          name={name}
          onSubmit={(sent) =>
            withStudioRefetch(staffApi.studio.renameStream({ id, name: sent.name, was: sent.was }))
          }
          onClose={() => setRenaming(false)}
        />
      )}
    </>
  );
}

function CourseRow({ id, name, state, editedAt, ...counts }: Course) {
  return (
    <Group flex={1} miw={0} gap={0} justify="space-between" py={6}>
      <Anchor component={Link} to={editorPath(id)} c="inherit" flex="1 1 12rem" miw={0}>
        <Text fw={600} className="breakable">
          {name}
        </Text>
        <Text size="sm" c="dimmed">
          {[id, describeContents(counts), editedAt && `changed ${formatDate(editedAt)}`]
            .filter(Boolean)
            .join(' · ')}
        </Text>
      </Anchor>
      <StateLabel state={state} />
    </Group>
  );
}

export function StreamList({ streams }: Streams) {
  function moveStream(move: Move) {
    updateOptimistically<Streams>(['streams'], (copy) => applyMove(move, copy.streams));
    notifyOnFailure(withStudioRefetch(staffApi.studio.orderStreams(reordered(streams, move))));
  }
  function moveCourse(move: Move) {
    const id = move.to.groupId;
    const coursesIn = (list: StudioStream[]) => list.find((stream) => stream.id === id)?.courses ?? [];
    updateOptimistically<Streams>(['streams'], (copy) => applyMove(move, coursesIn(copy.streams)));
    notifyOnFailure(
      withStudioRefetch(staffApi.studio.orderCourses({ id, ...reordered(coursesIn(streams), move) })),
    );
  }
  return (
    <div>
      <SortableGroups
        level={2}
        groups={streams}
        rowsOf={({ courses }) => courses}
        actions={(stream) => <StreamActions stream={stream} />}
        row={CourseRow}
        onMoveGroup={moveStream}
        onMoveRow={moveCourse}
      />
      <Text size="sm" c="dimmed">
        To reorder, drag a handle, or press Space on it and use the arrow keys. {PUBLISH_DELAY}
      </Text>
    </div>
  );
}
