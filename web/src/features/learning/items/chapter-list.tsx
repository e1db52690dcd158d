import { Accordion, Group, Text } from '@mantine/core';
import { Fragment, type ReactNode, useState } from 'react';
import type { CourseOutline, OutlineItem } from '#shared/content/catalog/api';
import { numberedNames } from '#shared/content/catalog/numbered-names';
import { languageOf } from '#shared/text/content-languages';
import { t } from '#shared/text/messages';
import { describeContents, isTestSeries } from '@/lib/catalog';
import { PaidTag } from '@/ui/paid-tag';
import type { Chapter } from './course-gate';
import { ItemRow } from './item-row';
import { OpensTag } from './opens-later';

interface Props {
  course: CourseOutline;
  completed: ReadonlySet<string>;
  /** This item's chapter is expanded until the student collapses it. */
  focusId?: string;
  currentId?: string;
  /** A fuller row for a test. */
  renderTest?: (item: OutlineItem) => ReactNode;
  /** What follows a chapter's items. */
  renderFooter: (chapter: Chapter) => ReactNode;
}

function summarise({ items }: Chapter, completed: ReadonlySet<string>) {
  const done = items.filter((item) => completed.has(item.id)).length;
  const count = (kind: OutlineItem['kind']) => items.filter((item) => item.kind === kind).length;
  const [lectureCount, testCount] = [count('lecture'), count('test')];
  const size = lectureCount + testCount > 0 ? describeContents({ lectureCount, testCount }) : t('Reading');
  return done > 0 ? `${size} · ${t('{count} of {total} done', { count: done, total: items.length })}` : size;
}

export function ChapterList({ course, completed, focusId, currentId, renderTest, renderFooter }: Props) {
  const { chapters } = course;
  const names = numberedNames(chapters);
  const focused = (chapters.find(({ items }) => items.some((item) => item.id === focusId)) ?? chapters[0])
    ?.id;
  const [toggled, setToggled] = useState<Partial<Record<string, boolean>>>({});
  const open = chapters
    .map(({ id }) => id)
    .filter((id) => toggled[id] ?? (id === focused || isTestSeries(course)));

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
                <span lang={languageOf(course)}>{names[index]}</span>
                <Text span display="block" size="xs" c="dimmed" fw={400}>
                  {summarise(chapter, completed)}
                </Text>
              </Text>
              <OpensTag ids={chapter.items.map(({ id }) => id)} />
              <PaidTag item={{ ...course, paid: chapter.items.every((item) => item.paid) }} />
            </Group>
          </Accordion.Control>
          <Accordion.Panel>
            {chapter.items.map((item) =>
              item.kind === 'test' && renderTest ? (
                <Fragment key={item.id}>{renderTest(item)}</Fragment>
              ) : (
                <ItemRow
                  key={item.id}
                  item={item}
                  completed={completed.has(item.id)}
                  current={item.id === currentId}
                />
              ),
            )}
            {renderFooter(chapter)}
          </Accordion.Panel>
        </Accordion.Item>
      ))}
    </Accordion>
  );
}
