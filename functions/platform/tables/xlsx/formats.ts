import { format, getFormatFromId, isDateFormat, isValidFormat } from 'numfmt';
import { DAY, SECOND } from '#shared/time';
import type { Cell } from '../grid';
import { damagedWorkbookError, type XmlParts } from './xml';

/** Excel's own limits. */
const MAX_STYLES = 65_536;
const MAX_PATTERN_LENGTH = 255;
const SIGNIFICANT_DIGITS = 15;
const LAST_BUILT_IN_FORMAT = 81;

/** Excel keeps about 250, and each takes time to compile. */
const MAX_PATTERNS = 2000;

const EPOCH = Date.UTC(1899, 11, 30);
const DAYS_FROM_1900_TO_1904 = 1462;

/** A duration is stored as a date just after the epoch. */
const MAX_DURATION_DAYS = 30;
const ELAPSED_TIME = /\[(h+|m+|s+)\]/i;

/** Grouping follows the user's system locale, so only a pattern's own shape or locale can specify lakhs. */
const INDIAN_GROUPING = /#,##,##[#0]|\[\$[^\]-]*-(4009|0?439|[a-z]{2}-IN)\]/i;

const PLAIN = new Intl.NumberFormat('en', {
  maximumSignificantDigits: SIGNIFICANT_DIGITS,
  useGrouping: false,
});

/** Excel rounds a General number to fit its column. The author did not choose that, so keep every digit. */
function formatGeneral(number: number) {
  if (Number.isInteger(number) && Math.abs(number) < 1e15) return String(number);
  if (Math.abs(number) >= 1e-9 && Math.abs(number) < 1e21) return PLAIN.format(number);
  return Number(number.toPrecision(SIGNIFICANT_DIGITS)).toExponential().toUpperCase();
}

/** Built-in date and currency formats follow the user's system locale, which we assume is India. */
const builtInPattern = (id: number) =>
  id > LAST_BUILT_IN_FORMAT ? '' : getFormatFromId(id).replace('m/d/yyyy', 'dd-mm-yyyy').replaceAll('$', '₹');

function durationText(days: number) {
  const seconds = Math.round((days * DAY) / SECOND);
  return `${Math.floor(seconds / 3600)}:${new Date((seconds % 3600) * SECOND).toISOString().slice(14, 19)}`;
}

/** Formats the values of the cells of one style. */
export class NumberFormat {
  private readonly pattern?: string;
  private readonly isDate: boolean;
  private readonly epochDays: number;
  private readonly grouping: [number, number];

  constructor(pattern: string, is1904: boolean) {
    const isUsable = pattern.length <= MAX_PATTERN_LENGTH && isValidFormat(pattern);
    this.pattern = isUsable && !/^(general|@|)$/i.test(pattern) ? pattern : undefined;
    this.isDate = isUsable && isDateFormat(pattern);
    this.epochDays = is1904 && this.isDate && !ELAPSED_TIME.test(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
    this.grouping = isUsable && INDIAN_GROUPING.test(pattern) ? [3, 2] : [3, 3];
  }

  displayed(number: number) {
    if (!this.pattern) return formatGeneral(number);
    const text = format(this.pattern, number + this.epochDays, { throws: false, grouping: this.grouping });
    // Spaces only line up the digits of a column.
    return text.trim().replace(/ {2,}/g, ' ');
  }

  stored(number: number) {
    const date = this.isDate && number >= 0 && new Date(EPOCH + Math.round((number + this.epochDays) * DAY));
    if (!date || Number.isNaN(date.getTime())) return String(number);
    return number > MAX_DURATION_DAYS ? date.toISOString() : durationText(number);
  }

  /** The serial number of a date that the workbook stores in ISO form. */
  serialOf(iso: string) {
    if (/^T?\d\d:/.test(iso)) return Date.parse(`1970-01-01T${iso.replace(/^T|Z$/g, '')}Z`) / DAY;
    return (Date.parse(iso.replace(/(T[\d:.]+)$/, '$1Z')) - EPOCH) / DAY - this.epochDays;
  }

  /** A format such as `@" kg"` adds to text. */
  textCell(cell: Cell): Cell {
    if (!this.pattern || cell.html || cell.problem || !/^[^@]*@[^@]*$/.test(this.pattern)) return cell;
    const [before = '', after = ''] = format(this.pattern, '\0', { throws: false }).split('\0');
    return { text: before.trimStart() + cell.text + after.trimEnd(), value: cell.text };
  }
}

/** Formatted lazily, since most of a wide sheet's cells are never read. */
export class NumberCell implements Cell {
  constructor(
    private readonly number: number,
    private readonly numberFormat: NumberFormat,
  ) {}

  get text() {
    return this.numberFormat.displayed(this.number);
  }

  get value() {
    return this.numberFormat.stored(this.number);
  }
}

/** Gives the number format of a cell's style. */
export async function readFormats(xml: XmlParts, path: string, is1904: boolean) {
  const patterns = new Map<number, string>();
  const formatIds: number[] = [];
  let section = '';
  await xml.parse(path, {
    open(tag, { numFmtId = '0', formatCode = '' }) {
      // Conditional formats and named styles have lists of the same tags.
      if (tag === 'numFmts' || tag === 'cellXfs') section = tag;
      else if (section === 'numFmts' && tag === 'numFmt') patterns.set(Number(numFmtId), formatCode);
      else if (section === 'cellXfs' && tag === 'xf') formatIds.push(Number(numFmtId));
      if (patterns.size > MAX_PATTERNS || formatIds.length > MAX_STYLES) throw damagedWorkbookError();
    },
    close(tag) {
      if (tag === section) section = '';
    },
  });

  const formats = new Map<number, NumberFormat>();
  return (style: number) => {
    const id = formatIds[style] ?? 0;
    const found = formats.get(id) ?? new NumberFormat(patterns.get(id) ?? builtInPattern(id), is1904);
    formats.set(id, found);
    return found;
  };
}
