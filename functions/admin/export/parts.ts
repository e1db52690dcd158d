import { Readable } from 'node:stream';
import { toRupeeString } from '#shared/commerce/money';
import { describeValidity } from '#shared/commerce/products/validity';
import { loadLibrary } from '../../assessment/library';
import { findBooks, type KeyMode } from '../../commerce/orders';
import { findProducts } from '../../commerce/products';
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
}

/** Returns where it stopped, if that was before the table's end. A later call goes on in a file of its own. */
async function writeRows(name: string, from: Place['table'], target: ExportTarget, { isFull }: Options) {
  const { columns, findPage } = TABLES[name] as Table;
  const files = (from?.files ?? 0) + 1;
  let cursor = from?.cursor;
  async function* text() {
    yield writeTable([], { columns });
    do {
      const page = await findPage(cursor);
      yield writeTable(page.items, { columns, header: false });
      ({ cursor } = page);
    } while (cursor && !isFull?.());
  }
  await target.write(`${name}${files > 1 ? `-${files}` : ''}.csv`, Readable.from(text()));
  return cursor ? { cursor, files } : undefined;
}

async function writeProducts(target: ExportTarget) {
  const rows = (await findProducts()).map((product) => ({
    product: product.id,
    name: product.name,
    courses: product.courseIds.join(' '),
    price: toRupeeString(product.price),
    gst_included: product.includesGst ? 'yes' : 'no',
    validity: describeValidity(product.validity),
    on_sale: product.onSale ? 'yes' : 'no',
  }));
  if (rows.length > 0) await target.write('products.csv', writeTable(rows));
}

async function writePart(name: string, target: ExportTarget, { pdfOf }: Options) {
  const [kind, id = '', month = ''] = name.split('/');
  const folder = subfolderOf(target, name);
  if (kind === 'products') await writeProducts(target);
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
