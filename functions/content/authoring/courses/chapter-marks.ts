import { MAX_CHAPTER_MARKS, MAX_MARK_TITLE_LENGTH } from '#shared/content/authoring/limits';
import { formatClockTime } from '#shared/content/media/clock-time';
import { quoted, Unreadable } from '../../../platform/file-problems';
import type { CourseItem } from '../../catalog';
import { normalizeName } from '../names';

type Marks = CourseItem['chapterMarks'];

/** A new line, or a semicolon or bar that a time follows. */
const BETWEEN = /[\r\n]|[;|](?=\s?[[(]?\d{1,3}:\d\d)/;

/** As in a YouTube description: `4:05 Title`, `[04:05] - Title` or `1:02:03 Title`. */
const MARK = /^[[(]?(?:(\d{1,2}):(?=[0-5]?\d:))?(\d{1,3}):([0-5]\d)[\])]?(?:[ :–—-]* |[-–—])(.+)$/;

function readMark(line: string) {
  const [, hours = 0, minutes, seconds, title] = MARK.exec(line) ?? [];
  if (!title)
    throw new Unreadable(
      `${quoted(line)} is not a chapter mark. Write a time and a title, such as "4:05 Examples".`,
    );
  if (title.length > MAX_MARK_TITLE_LENGTH)
    throw new Unreadable(
      `The chapter mark ${quoted(title)} is over the limit of ${MAX_MARK_TITLE_LENGTH} characters.`,
    );
  return { seconds: Number(hours) * 3600 + Number(minutes) * 60 + Number(seconds), title };
}

export function readChapterMarks(text: string): Marks {
  const lines = text.split(BETWEEN).map(normalizeName).filter(Boolean);
  if (lines.length > MAX_CHAPTER_MARKS)
    throw new Unreadable(`A lecture may have ${MAX_CHAPTER_MARKS} chapter marks at most.`);
  const marks = lines.map(readMark).toSorted((a, b) => a.seconds - b.seconds);
  const repeated = marks.find(({ seconds }, at) => seconds === marks[at - 1]?.seconds);
  if (repeated)
    throw new Unreadable(`The chapter mark ${quoted(repeated.title)} has the same time as another.`);
  return marks.length > 0 ? marks : undefined;
}

export const writeChapterMarks = (marks: Marks = []) =>
  marks.map(({ seconds, title }) => `${formatClockTime(seconds)} ${title}`).join('\n');
