import { Button } from '@mantine/core';
import { useAtomValue } from 'jotai';
import { useEffect, useRef } from 'react';
import type { OpenedItem } from '#shared/learning/items/api';
import { t } from '#shared/text/messages';
import { playheadAtom, requestSeek } from '@/features/learning/items/playhead';
import { formatClockTime } from '@/lib/format';
import classes from './lecture-page.module.css';

export function ChapterMarks({ marks }: { marks: NonNullable<OpenedItem['chapterMarks']> }) {
  const playhead = useAtomValue(playheadAtom) ?? 0;
  const current = marks.findLast(({ seconds }) => seconds <= playhead);
  const row = useRef<HTMLElement>(null);
  useEffect(() => {
    const chip = row.current?.querySelector<HTMLElement>(`[data-seconds="${current?.seconds}"]`);
    // Not `scrollIntoView`, which would also scroll the page away from what the student is reading.
    if (chip && row.current)
      row.current.scrollLeft = chip.offsetLeft - (row.current.clientWidth - chip.offsetWidth) / 2;
  }, [current?.seconds]);
  return (
    <nav ref={row} aria-label={t('In this lecture')} className={classes.marks}>
      {marks.map((mark) => (
        <Button
          key={mark.seconds}
          variant={mark === current ? 'light' : 'default'}
          aria-current={mark === current}
          data-seconds={mark.seconds}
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
