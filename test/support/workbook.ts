import { strToU8, zipSync } from 'fflate';

const TYPES = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
const FIRST_CUSTOM_FORMAT = 164;

/**
 * An XLSX file. A sheet is `{ row number: cells }`, or the XML of its rows. A cell is text (as XML), a number,
 * `[number, format]` with a pattern or a built-in id, or `{ type, xml, format }` for its content as it is stored.
 */
export function workbook(sheets, { strings = [] as string[], is1904 = false } = {}) {
  const formats: (string | number)[] = [0];
  function cell(given, reference) {
    if (typeof given === 'string')
      return cell({ type: 'inlineStr', xml: `<is><t>${given}</t></is>` }, reference);
    if (typeof given === 'number') return cell([given], reference);
    if (Array.isArray(given)) return cell({ xml: `<v>${given[0]}</v>`, format: given[1] }, reference);
    const { type = 'n', xml, format = 0 } = given;
    if (!formats.includes(format)) formats.push(format);
    return `<c r="${reference}" t="${type}" s="${formats.indexOf(format)}">${xml}</c>`;
  }
  const row = ([line, cells]) =>
    `<row r="${line}">${cells.map((given, at) => cell(given, String.fromCharCode(65 + at) + line)).join('')}</row>`;
  const each = (write) => sheets.map((_, at) => write(at + 1)).join('');

  const files = {};
  for (const [at, rows] of sheets.entries()) {
    const xml = typeof rows === 'string' ? rows : Object.entries(rows).map(row).join('');
    files[`xl/worksheets/sheet${at + 1}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  }
  const idOf = (format, at) => (typeof format === 'number' ? format : FIRST_CUSTOM_FORMAT + at);
  const patterns = formats.map((format, at) =>
    typeof format === 'number' ? '' : `<numFmt numFmtId="${idOf(format, at)}" formatCode='${format}'/>`,
  );
  const styles = formats.map((format, at) => `<xf numFmtId="${idOf(format, at)}"/>`);
  Object.assign(files, {
    'xl/workbook.xml': `<workbook xmlns:r="${TYPES}"><workbookPr date1904="${is1904}"/><sheets>${each((n) => `<sheet name="S${n}" r:id="r${n}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((n) => `<Relationship Id="r${n}" Type="${TYPES}/worksheet" Target="worksheets/sheet${n}.xml"/>`)}</Relationships>`,
    'xl/styles.xml': `<styleSheet><numFmts>${patterns.join('')}</numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs><cellXfs>${styles.join('')}</cellXfs></styleSheet>`,
    'xl/sharedStrings.xml': `<sst>${strings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`,
  });
  return zipSync(
    Object.fromEntries(Object.entries<string>(files).map(([name, xml]) => [name, strToU8(xml)])),
  );
}
