import pMap from 'p-map';
import { MAX_CHAPTERS, PAID_YOUTUBE } from '#shared/content/authoring/limits';
import { quoted } from '../../../platform/file-problems';
import { nameKey } from '../../authoring';
import { readDocument } from '../../media';
import { type DraftChapter, orderByPosition } from '../draft';
import { readQuiz } from './banks';
import { readLecture } from './lecture';
import type { LectureRow } from './lectures-table';
import type { NamedCourseFile, ReadContext } from './read-context';
import { readTests } from './tests';

const FILES_AT_ONCE = 4;

type Chapters = Map<string, DraftChapter>;

function chapterNamed(chapters: Chapters, name: string) {
  const chapter = chapters.get(nameKey(name)) ?? { name, lectures: [], documents: [], tests: [] };
  chapters.set(nameKey(name), chapter);
  return chapter;
}

async function addMaterial(reading: ReadContext, chapters: Chapters, course: NamedCourseFile) {
  const { source, findings } = reading;
  const seen = new Set<string>();
  for (const [index, entry] of course.chapters.entries()) {
    const at = (key: string) => ({ file: course.file, line: course.lineOf('chapters', index, key) });
    const key = nameKey(entry.name);
    if (seen.has(key)) {
      findings.problems.push({
        ...at('name'),
        message: `The chapter ${quoted(entry.name)} is listed twice.`,
      });
    } else if (
      !chapters.has(key) &&
      entry.tests.length === 0 &&
      !(entry.position && (entry.notes ?? entry.slides ?? entry.quiz))
    ) {
      // A misspelt name is an error, or the intended chapter would be published free.
      const message = `No lecture is in the chapter ${quoted(entry.name)}. Check its spelling against the table. A chapter of only notes, slides or a quiz needs a position.`;
      findings.problems.push({ ...at('name'), message });
    }
    seen.add(key);

    const chapter = chapterNamed(chapters, entry.name);
    chapter.position = entry.position;
    const paid = entry.paid ?? chapter.lectures.some((lecture) => lecture.paid);
    for (const kind of ['notes', 'slides'] as const) {
      const given = entry[kind];
      const pdf = given && (await findings.attempt(at(kind), () => readDocument(source, given.file, kind)));
      if (pdf) chapter.documents.push({ ...pdf, kind, paid: given.paid ?? paid, position: given.position });
    }
    if (entry.quiz) chapter.quiz = await readQuiz(reading, entry.quiz, at('quiz'), paid);
    const testAt = (place: number) => ({
      file: course.file,
      line: course.lineOf('chapters', index, 'tests', place),
    });
    chapter.tests = await readTests(reading, entry.tests, testAt, paid);
  }
}

/** Chapters are ordered by their first rows, except those with an explicit position. */
export async function readChapters(
  reading: ReadContext,
  table: string,
  rows: LectureRow[],
  course?: NamedCourseFile,
) {
  const { source, findings, onProgress } = reading;
  const paidChapters = new Set(course?.chapters.filter(({ paid }) => paid).map(({ name }) => nameKey(name)));
  let done = 0;
  const lectures = await pMap(
    rows,
    async (row) => {
      const origin = { file: table, line: row.line };
      const paid = row.paid ?? (course && paidChapters.has(nameKey(row.chapter)));
      if (paid && !row.paid && row.youtubeId) findings.warn(origin, PAID_YOUTUBE);
      const lecture = await readLecture(source, { ...row, paid }, origin, findings);
      onProgress?.({ step: 'Checking', done: ++done, total: rows.length });
      return lecture;
    },
    { concurrency: FILES_AT_ONCE },
  );

  const chapters: Chapters = new Map();
  for (const [index, row] of rows.entries()) {
    const [chapter, lecture] = [chapterNamed(chapters, row.chapter), lectures[index]];
    if (lecture) chapter.lectures.push(lecture);
  }
  if (course) await addMaterial(reading, chapters, course);
  if (chapters.size > MAX_CHAPTERS) {
    findings.problems.push({
      message: `The course has ${chapters.size} chapters, and the limit is ${MAX_CHAPTERS}.`,
    });
  }
  return orderByPosition([...chapters.values()]);
}
