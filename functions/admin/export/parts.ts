import { Readable } from 'node:stream';
import { MAX_SHEET_ROWS } from '#shared/accounts/people/students';
import { loadLibrary } from '../../assessment/library';
import { findBooks, type KeyMode } from '../../commerce/orders';
import { listWorkspaces } from '../../content/catalog';
import {
  exportCourse,
  exportLibrary,
  type ExportTarget,
  findExportable,
  subfolderOf,
} from '../../content/import';
import { booksOf, type PdfOf } from '../../finance';
import { writeTable } from '../../platform/tables/write-table';
import { writeCourseList } from './course-list';
import { writeSelling } from './selling';
import type { Place } from './store';
import { type Table, TABLES } from './tables';

const KEY_MODES: KeyMode[] = ['live', 'test'];

export async function listParts() {
  const [courses, ...books] = await Promise.all([
    listWorkspaces(),
    ...KEY_MODES.map(async (mode) => (await findBooks(mode)).map(({ month }) => `books/${mode}/${month}`)),
  ]);
  return [
    ...Object.keys(TABLES),
    'products',
    'course-list',
    'questions',
    ...courses.map(({ id }) => `courses/${id}`),
    ...books.flat(),
  ];
}

interface Options {
  pdfOf: PdfOf;
  /** Asked between parts, and between a table's pages. */
  isFull?: () => boolean;
  onPart?: (name: string) => void;
  /** A file of students takes no further page past this, so that an import can read it. */
  studentsPerFile?: number;
}

/** Returns where it stopped, if that was before the table's end. A later call goes on in a file of its own. */
async function writeRows(
  name: string,
  from: Place['table'],
  target: ExportTarget,
  options: Options,
): Promise<Place['table']> {
  const { isFull, studentsPerFile = MAX_SHEET_ROWS / 2 } = options;
  const { columns, findPage } = TABLES[name] as Table;
  const files = (from?.files ?? 0) + 1;
  let cursor = from?.cursor;
  let room = name === 'students' ? studentsPerFile : Infinity;
  async function* text() {
    yield writeTable([], { columns });
    do {
      const page = await findPage(cursor);
      yield writeTable(page.items, { columns, header: false });
      ({ cursor } = page);
      room -= page.items.length;
    } while (cursor && room > 0 && !isFull?.());
  }
  await target.write(`${name}${files > 1 ? `-${files}` : ''}.csv`, Readable.from(text()));
  if (!cursor) return undefined;
  return room > 0 ? { cursor, files } : writeRows(name, { cursor, files }, target, options);
}

async function writePart(name: string, target: ExportTarget, { pdfOf }: Options) {
  const [kind, id = '', month = ''] = name.split('/');
  const folder = subfolderOf(target, name);
  if (kind === 'products') await writeSelling(target);
  if (kind === 'course-list') await writeCourseList(target);
  if (kind === 'questions') await exportLibrary([...(await loadLibrary()).rows.values()], folder);
  if (kind === 'courses') {
    const found = await findExportable(id);
    if (found) await exportCourse(found.course, folder);
  }
  if (kind === 'books') {
    for await (const entry of booksOf(id as KeyMode, month, pdfOf))
      await folder.write(entry.name, Readable.from(entry.content));
  }
}

/** Writes from a place until the end, or until the target is full. Returns the place that it has reached. */
export async function writeParts(
  { parts, table }: Place,
  target: ExportTarget,
  options: Options,
): Promise<Place> {
  for (const [at, name] of parts.entries()) {
    if (at > 0 && options.isFull?.()) return { parts: parts.slice(at) };
    options.onPart?.(name);
    if (name in TABLES) {
      const stopped = await writeRows(name, at === 0 ? table : undefined, target, options);
      if (stopped) return { parts: parts.slice(at), table: stopped };
    } else await writePart(name, target, options);
  }
  return { parts: [] };
}
