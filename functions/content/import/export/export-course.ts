import { posix } from 'node:path';
import { stringify } from 'yaml';
import { parseId } from '#shared/content/catalog/ids';
import { slugify } from '#shared/content/catalog/paths';
import { versionedPosterKey } from '#shared/content/media/keys';
import { yesOrNo } from '#shared/yes-or-no';
import { loadLibrary, withLabels } from '../../../assessment/library';
import { loadBank } from '../../../assessment/questions';
import { writeQuestions } from '../../../assessment/questions/formats';
import { findProduct } from '../../../commerce/products';
import { writeTable } from '../../../platform/tables/write-table';
import { publishablePart, writeChapterMarks } from '../../authoring';
import {
  type CertificationTerms,
  type Chapter,
  type Course,
  type CourseItem,
  type Faculty,
  findFaculty,
  findStream,
  findWorkspace,
  itemsOf,
  lecturesOf,
  testOf,
} from '../../catalog';
import { type OnProgress, writeYoutube } from '../../media';
import { FINGERPRINTS_FILE } from '../read/fingerprints';
import { ExportFolder, type ExportTarget, hashInUrl } from './folder';
import { exportFigures } from './questions';
import { saleEntries } from './sale';
import { salesPageEntries } from './sales-page';
import { writeTestSettings } from './tests';

/** The id keeps items with the same name distinct. The name is truncated to suit any file system. */
const stemOf = ({ id, name }: CourseItem) => `${id}-${Array.from(slugify(name)).slice(0, 40).join('')}`;

const writePoster = (folder: ExportFolder, path: string, { id, posterVersion }: Course | CourseItem) =>
  posterVersion && folder.picture(path, versionedPosterKey(id, posterVersion, 960), posterVersion);

async function writeBank(
  folder: ExportFolder,
  name: string,
  version: string,
  { chapters = [], isTest = false }: { chapters?: Chapter[]; isTest?: boolean },
) {
  const [questions, { rows }] = await Promise.all([loadBank(version), loadLibrary()]);
  const labelled = questions.map((question) => {
    const row = rows.get(question.id);
    return { ...withLabels(question, row), ...(isTest && { examOnly: !!row?.examOnly }) };
  });
  const local = await exportFigures(folder, 'questions/', labelled);
  const chapterNames = new Map(chapters.map((chapter) => [chapter.id, chapter.name]));
  return folder.text(`questions/${name}.csv`, writeQuestions(local, chapterNames));
}

async function lectureRow(folder: ExportFolder, chapter: Chapter, item: CourseItem) {
  const { source } = item;
  const stem = `videos/${stemOf(item)}`;
  const captions = [];
  for (const { language, key } of item.captions ?? [])
    captions.push(await folder.file(`${stem}.${language}.vtt`, key));
  return {
    id: item.id,
    chapter: chapter.name,
    title: item.name,
    youtube_id: source.kind === 'youtube' ? writeYoutube(source) : undefined,
    file: source.kind === 'file' ? await folder.video(stem, source.key) : undefined,
    duration: item.durationSeconds,
    paid: yesOrNo(item.paid),
    poster: await writePoster(folder, `${stem}.jpg`, item),
    captions: captions.join(';'),
    'chapter marks': writeChapterMarks(item.chapterMarks),
  };
}

async function materialEntry(folder: ExportFolder, item: CourseItem) {
  const { source, kind, name } = item;
  const paid = yesOrNo(item.paid);
  if (source.kind === 'file')
    return { file: await folder.file(`${kind}/${stemOf(item)}.pdf`, source.key), paid };
  if (source.kind === 'youtube') return undefined;
  const file = await writeBank(folder, stemOf(item), source.bank, { isTest: kind === 'test' });
  if (source.kind === 'test') return { name, id: item.id, file, paid, ...writeTestSettings(source.settings) };
  const { shuffleOptions, ...settings } = source.settings;
  return { file, name, paid, ...settings, shuffle_options: shuffleOptions ? 'yes' : undefined };
}

const USUAL_ORDER = /^((lecture,)+(notes,)?(slides,)?(quiz,)?)?(test,)*$/;

async function chapterEntry(folder: ExportFolder, { name, items }: Chapter, position: number) {
  const isUsual = USUAL_ORDER.test(items.map(({ kind }) => `${kind},`).join(''));
  const entry: Record<string, unknown> = { name };
  const tests: object[] = [];
  if (!items.some(({ kind }) => kind === 'lecture')) entry.position = position;
  for (const [index, item] of items.entries()) {
    if (item.kind === 'lecture') continue;
    const material = { ...(await materialEntry(folder, item)), position: isUsual ? undefined : index + 1 };
    if (item.kind === 'test') tests.push(material);
    else entry[item.kind] = material;
  }
  return { ...entry, tests: tests.length > 0 ? tests : undefined };
}

const instructorEntry = async (
  folder: ExportFolder,
  { id, name, photo, quote, location, priority, links }: Faculty,
) => ({
  name,
  id: id === slugify(name) ? undefined : id,
  photo:
    photo && (await folder.picture(`instructors/${posix.basename(photo)}`, photo.slice(1), hashInUrl(photo))),
  quote,
  location,
  priority,
  links,
});

const certificationEntry = async (folder: ExportFolder, terms: CertificationTerms, chapters: Chapter[]) => ({
  file: await writeBank(folder, 'certification', terms.bank, { chapters }),
  price: terms.price,
  retake_price: terms.retakePrice,
  retake_days: terms.retakeDays,
  questions: terms.questionCount,
  minutes: terms.minutes,
  signatures: terms.variant === 1 ? 2 : 1,
  signatory: terms.signatory,
  shuffle_options: terms.shuffleOptions ? 'yes' : undefined,
});

/** The published course or, if it is unpublished, the publishable part of its draft. */
export async function findExportable(id: string) {
  const { published, draft } = await findWorkspace(id);
  const course = published ?? (draft && publishablePart(draft));
  return course && { course, isPublished: !!published, hasDraft: !!draft };
}

/** Writes a course as a folder that imports to the same course. */
export async function exportCourse(course: Course, target: ExportTarget, onProgress?: OnProgress) {
  const folder = new ExportFolder(target);
  const total = lecturesOf(course).length;
  const [rows, chapters]: [object[], object[]] = [[], []];
  for (const [index, chapter] of course.chapters.entries()) {
    for (const lecture of chapter.items.filter(({ kind }) => kind === 'lecture')) {
      rows.push(await lectureRow(folder, chapter, lecture));
      onProgress?.({ step: 'Exporting', done: rows.length, total });
    }
    chapters.push(await chapterEntry(folder, chapter, index + 1));
  }
  const { id, name, description, status, order, certification } = course;
  const instructors = await findFaculty(course.instructorIds);
  const settings = {
    name,
    stream: (await findStream(parseId(id).streamId))?.name,
    description,
    ...(await salesPageEntries(course)),
    status,
    order,
    language: course.language,
    ...saleEntries(await findProduct(id)),
    subscription: course.outsideFuel && 'no',
    downloads: course.noDownloads && 'no',
    poster: await writePoster(folder, 'poster.jpg', course),
    instructors: await Promise.all(instructors.map((instructor) => instructorEntry(folder, instructor))),
    chapters,
    certification: certification && (await certificationEntry(folder, certification, course.chapters)),
  };
  if (total > 0) await folder.text('lectures.csv', writeTable(rows));
  await folder.text(FINGERPRINTS_FILE, `${JSON.stringify(folder.fingerprints, null, 2)}\n`);
  // The id is omitted, or the folder could not be imported into an academy where that id is taken.
  await folder.text(
    'course.yaml',
    `# To rename the course in the academy that it came from, add "id: ${id}".\n${stringify(settings)}`,
  );
  return { lectureCount: total, testCount: itemsOf(course).filter(testOf).length };
}
