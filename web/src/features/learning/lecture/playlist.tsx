import { Stack, Title } from '@mantine/core';
import { useEffect, useRef } from 'react';
import { t } from '#shared/text/messages';
import { ChapterList } from '@/features/learning/items/chapter-list';
import type { ItemInCourse } from '@/features/learning/items/course-gate';
import { CourseProgress } from '@/features/learning/items/course-progress';
import { useProgress } from '@/features/learning/items/progress';
import { ChapterDownload } from '@/features/learning/offline/chapter-download';
import classes from './lecture-page.module.css';

export function Playlist({ course, item }: ItemInCourse) {
  const { completed } = useProgress(course.id);
  const list = useRef<HTMLDivElement>(null);

  // Only the list scrolls, never the page: on a phone it is below the player and has no scroll of its own.
  useEffect(() => {
    const row = list.current?.querySelector<HTMLElement>(`a[href="${item.path}"]`);
    if (row && list.current) list.current.scrollTop = row.offsetTop - list.current.clientHeight / 2;
  }, [item.path]);

  return (
    <section className={classes.playlist} aria-label={t('Course content')}>
      <Stack gap="xs" p="sm">
        <Title order={2} size="h3">
          {course.name}
        </Title>
        <CourseProgress course={course} />
      </Stack>
      <div ref={list} className={classes.chapters}>
        <ChapterList
          course={course}
          completed={completed}
          focusId={item.id}
          currentId={item.id}
          renderFooter={(chapter) => <ChapterDownload course={course} chapter={chapter} />}
        />
      </div>
    </section>
  );
}
