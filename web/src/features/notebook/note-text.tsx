import type { LectureNote } from '#shared/api/notebook';
import { clockTime } from '../../lib/format';
import classes from '../learning/lecture/transcript.module.css';

export function NoteText({ note: { seconds, text } }: { note: LectureNote }) {
  return (
    <>
      <span className={classes.time}>{clockTime(seconds)}</span>{' '}
      <span className="breakable" style={{ whiteSpace: 'pre-wrap' }}>
        {text}
      </span>
    </>
  );
}
