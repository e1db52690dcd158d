import type { LectureNote } from '#shared/learning/notebook/api';
import { formatClockTime } from '@/lib/format';
import classes from '@/features/learning/items/timed-list.module.css';

export function NoteText({ note: { seconds, text } }: { note: LectureNote }) {
  return (
    <>
      <span className={classes.time}>{formatClockTime(seconds)}</span>{' '}
      <span className="breakable" style={{ whiteSpace: 'pre-wrap' }}>
        {text}
      </span>
    </>
  );
}
