import { Button } from '@mantine/core';
import { useAtomValue } from 'jotai';
import type { OpenedItem } from '#shared/learning/items/api';
import { playheadAtom, requestSeek } from '@/features/learning/items/playhead';
import { formatClockTime } from '@/lib/format';
import classes from './lecture-page.module.css';

export function ChapterMarks({ marks }: { marks: NonNullable<OpenedItem['chapterMarks']> }) {
  const playhead = useAtomValue(playheadAtom) ?? 0;
  const current = marks.findLast(({ seconds }) => seconds <= playhead);
  return (
    <nav aria-label="In this lecture" className={classes.marks}>
      {marks.map((mark) => (
        <Button
          key={mark.seconds}
          variant={mark === current ? 'light' : 'default'}
          aria-current={mark === current}
          radius="xl"
          px="sm"
          fw={500}
          flex="none"
          onClick={() => requestSeek(mark.seconds)}
        >
          {formatClockTime(mark.seconds)} {mark.title}
        </Button>
      ))}
    </nav>
  );
}
