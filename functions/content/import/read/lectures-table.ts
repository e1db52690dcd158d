import { MAX_NAME_LENGTH, PAID_YOUTUBE } from '#shared/content/authoring/limits';
import { LECTURE_ID } from '#shared/content/catalog/ids';
import { extensionOf, VIDEO_EXTENSIONS } from '#shared/content/media/uploads';
import { type FileProblem, quoted, Unreadable } from '../../../platform/file-problems';
import { readTable } from '../../../platform/tables/read-table';
import { nameKey, readChapterMarks, readDuration, readPaid, normalizeName } from '../../authoring';
import type { CourseItem } from '../../catalog';
import { resolveCoursePath, readYoutube } from '../../media';

const COLUMNS = {
  id: ['id', 'lecture id'],
  chapter: ['chapter', 'chapter name', 'chapter title'],
  title: ['title', 'lecture title', 'video title'],
  youtube: [
    'youtube_id',
    'youtube',
    'youtube url',
    'youtube link',
    'url',
    'video',
    'video url',
    'video id',
    'link',
  ],
  file: ['file', 'file name', 'video file'],
  duration: ['duration', 'duration seconds', 'length'],
  paid: ['paid', 'is paid'],
  poster: ['poster'],
  captions: ['captions', 'subtitles'],
  chapterMarks: ['chapter marks'],
};

export interface LectureRow {
  line: number;
  /** Identifies the existing lecture, even if its title and video have changed. */
  id?: string;
  chapter: string;
  title: string;
  youtubeId?: string;
  startSeconds?: number;
  file?: string;
  durationSeconds?: number;
  /** Absent where the cell is empty, so that the chapter's setting applies. */
  paid?: boolean;
  poster?: string;
  captions: string[];
  chapterMarks?: CourseItem['chapterMarks'];
}

function readName(text: string, column: string) {
  const name = normalizeName(text);
  if (!name) throw new Unreadable(`The ${column} is empty. Fill it in, or remove the row.`);
  if (name.length > MAX_NAME_LENGTH) {
    throw new Unreadable(`The ${column} ${quoted(name)} is over the limit of ${MAX_NAME_LENGTH} characters.`);
  }
  return name;
}

/** Many tables use the `id` column for row numbers, so only a value in the lecture id format counts. */
const readId = (text: string) => (LECTURE_ID.test(text.toLowerCase()) ? text.toLowerCase() : undefined);

function readVideo(youtube: string, file: string, warn: (message: string) => void) {
  if (youtube && file) throw new Unreadable('The row has both a YouTube video and a file. Keep one.');
  if (!youtube && !file) throw new Unreadable('The row has no video. Give a YouTube link or a file.');
  // A column headed "video" may well hold files.
  const isPath = !youtube.includes('//') && [...VIDEO_EXTENSIONS, 'm3u8'].includes(extensionOf(youtube));
  return file || isPath ? { file: resolveCoursePath(file || youtube) } : readYoutube(youtube, warn);
}

export async function readLecturesTable(bytes: Uint8Array) {
  const warnings: FileProblem[] = [];
  const firstLines = new Map<string, number>();
  const idLines = new Map<string, number>();
  let chapterAbove = '';

  const { rows, problems } = await readTable(
    bytes,
    { columns: COLUMNS, required: [['chapter'], ['title'], ['youtube', 'file']], maxRows: 1000 },
    ({ line, cells, values }): LectureRow => {
      const warn = (message: string) => warnings.push({ line, message });
      // Merged cells, and many authors, give the chapter on its first row only.
      chapterAbove = cells.chapter || chapterAbove;
      const row: LectureRow = {
        line,
        id: readId(cells.id),
        chapter: readName(chapterAbove, 'chapter'),
        title: readName(cells.title, 'title'),
        ...readVideo(values.youtube, cells.file, warn),
        durationSeconds: values.duration ? readDuration(values.duration, warn) : undefined,
        paid: values.paid ? readPaid(values.paid) : undefined,
        poster: cells.poster ? resolveCoursePath(cells.poster) : undefined,
        chapterMarks: readChapterMarks(cells.chapterMarks),
        captions: cells.captions
          .split(/[;|\n]/)
          .flatMap((path) => (path.trim() ? resolveCoursePath(path.trim()) : [])),
      };
      if (row.paid && row.youtubeId) warn(PAID_YOUTUBE);

      const sameId = row.id && idLines.get(row.id);
      if (sameId)
        throw new Unreadable(`The id ${row.id} is also on line ${sameId}. Leave a new lecture's id empty.`);
      if (row.id) idLines.set(row.id, line);

      const video = [row.youtubeId ?? row.file, row.startSeconds];
      const identity = JSON.stringify([nameKey(row.chapter), nameKey(row.title), video]);
      const firstLine = firstLines.get(identity);
      if (firstLine) warn(`The row repeats line ${firstLine}, so the lecture appears twice.`);
      else firstLines.set(identity, line);
      return row;
    },
  );
  return { lectures: rows, problems, warnings };
}
