import { posix } from 'node:path';
import { Unreadable } from '../../file-problems';
import { openZip } from '../../zip';
import type { Grid } from '../grid';
import { readFormats } from './formats';
import { rowsOf } from './sheet';
import { readSharedStrings } from './strings';
import { damagedWorkbookError, XmlParts } from './xml';

const MAX_SHEETS = 200;
const MAX_RELATIONSHIPS = 10_000;

/** The package parts that `part` refers to. */
async function readRelationships(xml: XmlParts, part: string) {
  const { dir, base } = posix.parse(part);
  const found: { id?: string; type: string; path: string }[] = [];
  await xml.parse(posix.join(dir, '_rels', `${base}.rels`), {
    open(tag, { Id: id, Type = '', Target = '' }) {
      if (tag !== 'Relationship') return;
      const path = posix.resolve('/', dir, Target).slice(1);
      if (found.push({ id, type: posix.basename(Type), path }) > MAX_RELATIONSHIPS)
        throw damagedWorkbookError();
    },
  });
  return found;
}

async function readSheetList(xml: XmlParts, path: string) {
  const sheets: { name: string; id?: string }[] = [];
  let is1904 = false;
  await xml.parse(path, {
    open(tag, { name = '', id, date1904 = '' }) {
      if (tag === 'workbookPr') is1904 ||= /^(1|true)$/.test(date1904);
      if (tag === 'sheet' && sheets.push({ name, id }) > MAX_SHEETS)
        throw new Unreadable(`The workbook has over ${MAX_SHEETS} sheets. Copy the table into a new one.`);
    },
  });
  if (sheets.length === 0) throw damagedWorkbookError();
  return { sheets, is1904 };
}

export async function sheetGrids(bytes: Uint8Array): Promise<Grid[]> {
  const zip = await openZip(bytes, 'workbook');
  const xml = new XmlParts(zip);
  const main = (await readRelationships(xml, '')).find(({ type }) => type === 'officeDocument');
  const mainPath = main?.path ?? 'xl/workbook.xml';
  const { sheets, is1904 } = await readSheetList(xml, mainPath);
  const parts = await readRelationships(xml, mainPath);
  const pathOf = (kind: string) => parts.find(({ type }) => type === kind)?.path ?? `xl/${kind}.xml`;
  const workbook = {
    xml,
    strings: await readSharedStrings(xml, pathOf('sharedStrings')),
    formatOf: await readFormats(xml, pathOf('styles'), is1904),
  };
  return sheets.map(({ name, id }) => {
    const path = parts.find((part) => part.id === id)?.path;
    if (!path || !zip.has(path)) throw damagedWorkbookError();
    return { sheet: name, rows: rowsOf(workbook, path) };
  });
}
