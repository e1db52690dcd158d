import { Button, Group, Text } from '@mantine/core';
import { IconListDetails, IconPlus } from '@tabler/icons-react';
import { useState } from 'react';
import type { StudioCourse } from '#shared/content/authoring/api';
import { useFilters } from '@/lib/use-filters';
import { Message } from '@/ui/message';
import { NameDialog } from '../name-dialog';
import { editCourse, itemsOf, notifyOnFailure, updateOptimistically } from '../queries';
import { type Move, applyMove, SortableGroups } from '../sortable';
import { AddToChapter } from './add-to-chapter';
import { ChapterActions } from './chapter-actions';
import { ItemDrawer } from './item-drawer';
import { ItemRow, titleOf } from './item-row';

const itemsIn = ({ chapters }: StudioCourse, chapterId: string) =>
  chapters.find(({ id }) => id === chapterId)?.items ?? [];

/** The entry that will follow the moved entry. */
const successor = (list: { id: string }[], { id, to }: Move) =>
  list.filter((each) => each.id !== id)[to.index]?.id;

export function Outline({ course }: { course: StudioCourse }) {
  const filters = useFilters();
  const [adding, setAdding] = useState(false);
  const opened = itemsOf(course).find(({ id }) => id === filters.get('item'));

  function moveChapter(move: Move) {
    updateOptimistically<StudioCourse>(['course', course.id], (copy) => applyMove(move, copy.chapters));
    notifyOnFailure(
      editCourse(course.id, { type: 'move', id: move.id, before: successor(course.chapters, move) }),
    );
  }
  function moveItem(move: Move) {
    const chapterId = move.to.groupId;
    updateOptimistically<StudioCourse>(['course', course.id], (copy) =>
      applyMove(move, itemsIn(copy, move.from.groupId), itemsIn(copy, chapterId)),
    );
    notifyOnFailure(
      editCourse(course.id, {
        type: 'move',
        id: move.id,
        chapterId,
        before: successor(itemsIn(course, chapterId), move),
      }),
    );
  }
  const addButton = (
    <Button
      variant="default"
      leftSection={<IconPlus size={18} aria-hidden />}
      onClick={() => setAdding(true)}
    >
      Add a chapter
    </Button>
  );

  return (
    <>
      {course.chapters.length === 0 ? (
        <Message
          icon={IconListDetails}
          tone="teal"
          level={3}
          title="No chapters yet"
          text="A chapter holds lectures, and may have notes, slides, a quiz and tests."
        >
          {addButton}
        </Message>
      ) : (
        <>
          <SortableGroups
            across
            level={3}
            groups={course.chapters}
            rowsOf={({ items }) => items.map((item) => ({ ...item, name: titleOf(item) }))}
            actions={(chapter) => <ChapterActions chapter={chapter} />}
            row={(item) => <ItemRow item={item} />}
            foot={(chapter) => <AddToChapter chapter={chapter} />}
            onMoveGroup={moveChapter}
            onMoveRow={moveItem}
          />
          <Group gap="sm">
            {addButton}
            <Text size="sm" c="dimmed" flex="1 1 18rem">
              Choose many videos at once, with captions and posters of the same names. To reorder, drag a
              handle, or press Space on it and use the arrow keys.
            </Text>
          </Group>
        </>
      )}
      {adding && (
        <NameDialog
          title="Add a chapter"
          yes="Add"
          onSubmit={({ name }) => editCourse(course.id, { type: 'addChapter', name })}
          onClose={() => setAdding(false)}
        />
      )}
      {opened && (
        <ItemDrawer key={opened.id} course={course} item={opened} onClose={() => filters.set({ item: '' })} />
      )}
    </>
  );
}
