import { posix } from 'node:path';
import type { Finding } from '#shared/content/authoring/files-api';
import { MAX_NAME_LENGTH } from '#shared/content/authoring/limits';
import { UPLOAD_KINDS } from '#shared/content/media/uploads';
import { storedLanguage } from '#shared/text/content-languages';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { MAX_TABLE_BYTES } from '../../../platform/tables/read-table';
import { normalizeName } from '../../authoring';
import { versionSalesCopy } from '../../catalog';
import {
  type CourseSource,
  resolveCoursePath,
  type OnProgress,
  readPicture,
  readFileWithinLimit,
} from '../../media';
import type { Draft, DraftInstructor } from '../draft';
import { readCertification } from './banks';
import { readChapters } from './chapters';
import { readCourseFile } from './course-file';
import { Findings, inFileOrder } from './findings';
import { withFingerprints } from './fingerprints';
import { readLecturesTable } from './lectures-table';
import type { NamedCourseFile, ReadContext } from './read-context';
import { readSale } from './sale';

export interface CourseRequest {
  source: CourseSource;
  /** The path of a table that is imported alone. Without it, the source is a course folder. */
  table?: string;
  /** The fallback name of the course. */
  folderName: string;
  /** `course` and `stream` override the course file. */
  course?: string;
  stream?: string;
  onProgress?: OnProgress;
  onQuestions?: ReadContext['onQuestions'];
}

const COURSE_FILE = /^course\.ya?ml$/i;

/** The file with the usual name, or else the only one of its kind. */
async function findFile(source: CourseSource, usual: RegExp, kind: RegExp) {
  // Spreadsheets and macOS leave hidden lock and metadata files beside a file.
  const names = (await source.list('.')).filter((name) => kind.test(name) && !/^[.~]/.test(name));
  const [first, second] = names.some((name) => usual.test(name))
    ? names.filter((name) => usual.test(name))
    : names;
  if (first && second)
    throw new Unreadable(`The folder has both ${quoted(first)} and ${quoted(second)}. Keep one.`);
  return first;
}

const [LECTURES_TABLE, ANY_TABLE] = [/^lectures\.(csv|tsv|xlsx)$/i, /\.(csv|tsv|xlsx)$/i];

/** A course with tests needs no lectures, so its other tables are never taken for the lectures table. */
async function findTable(source: CourseSource, course?: NamedCourseFile) {
  if (course?.lectures) return { table: resolveCoursePath(course.lectures) };
  const hasTests = course?.chapters.some(({ tests }) => tests.length > 0);
  const table = await findFile(source, LECTURES_TABLE, hasTests ? LECTURES_TABLE : ANY_TABLE);
  if (!table && !hasTests)
    throw new Unreadable('The folder has no lectures table. Add lectures.csv, .tsv or .xlsx.');
  return { table };
}

async function readLectures({ source, findings }: ReadContext, table?: string) {
  if (!table) return [];
  const bytes = await findings.attempt({ file: table, line: 1 }, () =>
    readFileWithinLimit(source, table, MAX_TABLE_BYTES),
  );
  if (!bytes) return undefined;
  const { lectures, ...found } = await readLecturesTable(bytes);
  findings.add(table, found);
  return lectures;
}

async function loadCourseFile({ source, findings }: ReadContext) {
  const file = await findings.attempt({}, () => findFile(source, COURSE_FILE, /\.ya?ml$/i));
  if (!file) return undefined;
  return findings.attempt({ file, line: 1 }, async () => {
    const { course, problems } = readCourseFile(
      await readFileWithinLimit(source, file, UPLOAD_KINDS.settings.maxBytes),
    );
    findings.add(file, { problems });
    return course && { ...course, file };
  });
}

async function readDetails(
  { source, findings }: ReadContext,
  course: NamedCourseFile,
): Promise<Draft['details']> {
  const picture = async (path: string | undefined, ...keys: PropertyKey[]) =>
    path
      ? findings.attempt({ file: course.file, line: course.lineOf(...keys) }, () => readPicture(source, path))
      : undefined;
  const instructors: DraftInstructor[] = [];
  for (const [index, instructor] of course.instructors.entries()) {
    instructors.push({
      ...instructor,
      photo: await picture(instructor.photo, 'instructors', index, 'photo'),
    });
  }
  const { description, status, order } = course;
  const outsideFuel = !course.subscription || undefined;
  return {
    description,
    status,
    order,
    instructors,
    outsideFuel,
    language: course.language && storedLanguage(course.language),
    noDownloads: !course.downloads || undefined,
    salesCopy: versionSalesCopy(course),
    sample: course.sample,
    poster: await picture(course.poster, 'poster'),
  };
}

/** `digital_logic-lectures.csv` is the course "Digital Logic", and a plain `lectures.csv` is named by its folder. */
function nameFromFiles({ table = '', folderName }: CourseRequest) {
  const stem = posix.parse(table).name.replace(/(^|[-_ .]+)lectures$/i, '') || folderName;
  const words = stem.includes(' ') ? stem : stem.replace(/[-_]+/g, ' ');
  return words.replace(/(?<=^| )\p{Ll}(?!\S*\p{Lu})/gu, (letter) => letter.toUpperCase());
}

async function readDraft(request: CourseRequest, findings: Findings): Promise<Draft | undefined> {
  const { onProgress, onQuestions } = request;
  const source = await withFingerprints(request.source, findings);
  const reading = { source, findings, onProgress, onQuestions };
  const course = request.table ? undefined : await loadCourseFile(reading);
  const details = course && (await readDetails(reading, course));

  const name = normalizeName(request.course ?? course?.name ?? nameFromFiles(request));
  const stream = request.stream === undefined ? course?.stream : normalizeName(request.stream);
  if ([name, stream].some((given) => given === '' || (given ?? '').length > MAX_NAME_LENGTH)) {
    findings.problems.push({
      message: `Name the course and its stream in 1 to ${MAX_NAME_LENGTH} characters.`,
    });
  }

  // Only a course file that can be read says whether the course needs a lectures table.
  const isUnread = !request.table && !course && findings.problems.length > 0;
  if (isUnread && !(await source.list('.')).some((file) => LECTURES_TABLE.test(file))) return undefined;
  const found = request.table ? request : await findings.attempt({}, () => findTable(source, course));
  const lectures = found && (await readLectures(reading, found.table));
  if (!lectures) return undefined;
  const chapters = await readChapters(reading, found.table ?? '', lectures, course);
  return {
    id: course?.id,
    name,
    stream,
    details,
    chapters,
    sale: course && readSale(reading, course, chapters),
    certification: course && (await readCertification(reading, course, chapters)),
  };
}

export interface ValidatedCourse {
  /** Whatever could be read. It is complete only if there are no problems. */
  draft?: Draft;
  problems: Finding[];
  warnings: Finding[];
}

/** Reads and validates all of a course's files. It needs no running academy. */
export async function readCourse(request: CourseRequest): Promise<ValidatedCourse> {
  const findings = new Findings();
  const draft = await readDraft(request, findings);
  return { draft, problems: inFileOrder(findings.problems), warnings: inFileOrder(findings.warnings) };
}
