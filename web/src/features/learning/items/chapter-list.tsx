import { Accordion, Group, Text } from '@mantine/core';
import { useState } from 'react';
import type { CourseOutline } from '#shared/content/catalog/api';
import { pluralize } from '#shared/pluralize';
import { FuelTag } from '@/ui/fuel-tag';
import type { Chapter } from './course-gate';
import { ItemRow } from './item-row';

interface Props {
  course: CourseOutline;
  completed: ReadonlySet<string>;
  /** This item's chapter is expanded until the student collapses it. */
  focusId?: string;
  currentId?: string;
}

function summarise({ items }: Chapter, completed: ReadonlySet<string>) {
  const done = items.filter((item) => completed.has(item.id)).length;
  const lectures = items.filter((item) => item.kind === 'lecture').length;
  const size = lectures > 0 ? pluralize(lectures, 'lecture') : 'Reading';
  return done > 0 ? `${size} · ${done} of ${items.length} done` : size;
}

export function ChapterList({ course: { chapters }, completed, focusId, currentId }: Props) {
  const focused = (chapters.find(({ items }) => items.some((item) => item.id === focusId)) ?? chapters[0])
    ?.id;
  const [toggled, setToggled] = useState<Partial<Record<string, boolean>>>({});
  const open = chapters.map(({ id }) => id).filter((id) => toggled[id] ?? id === focused);

  function toggle(next: string[]) {
    const changed = chapters.find(({ id }) => next.includes(id) !== open.includes(id));
    if (changed) setToggled({ ...toggled, [changed.id]: next.includes(changed.id) });
  }

  return (
    <Accordion
      multiple
      value={open}
      onChange={toggle}
      order={3}
      keepMounted={false}
      styles={{ content: { padding: '0.25rem 0 0.5rem' } }}
    >
      {chapters.map((chapter, index) => (
        <Accordion.Item key={chapter.id} value={chapter.id}>
          <Accordion.Control px="sm">
            <Group component="span" justify="space-between" wrap="nowrap" pr="xs">
              <Text span fw={600} miw={0}>
                {index + 1}. {chapter.name}
                <Text span display="block" size="xs" c="dimmed" fw={400}>
                  {summarise(chapter, completed)}
                </Text>
              </Text>
              {chapter.items.every((item) => item.paid) && <FuelTag />}
            </Group>
          </Accordion.Control>
          <Accordion.Panel>
            {chapter.items.map((item) => (
              <ItemRow
                key={item.id}
                item={item}
                completed={completed.has(item.id)}
                current={item.id === currentId}
              />
            ))}
          </Accordion.Panel>
        </Accordion.Item>
      ))}
    </Accordion>
  );
}
