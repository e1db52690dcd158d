import { MAX_BATCH_LENGTH } from '#shared/accounts/people/students';
import { isPhone, toE164 } from '#shared/accounts/phone';
import { emailProblem, normalizeEmail, normalizeName } from '#shared/accounts/validation';
import { groupBy } from '#shared/group-by';
import { quoted, Unreadable } from '../../../platform/file-problems';
import type { Givable } from '../givable';

const MAX_NAME_LENGTH = 120;
const MAX_CELL_LENGTH = 2000;

const NOTHING = /^(-+|[–—]|n\/?a|n\.a\.?|#n\/a|nil|null|none)$/i;
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g;

/** Without what exports add to keep a cell as text: a leading apostrophe, or `="…"`. */
export function plainText(cell: string) {
  if (cell.length > MAX_CELL_LENGTH) throw new Unreadable(`The cell ${quoted(cell)} is too long.`);
  const text = cell
    .replace(INVISIBLE, '')
    .replace(/^'(?=[=+\-@＝＋－＠\s\d])/, '')
    .replace(/^="(.*)"$/, '$1')
    .replace(/\p{Cc}/gu, ' ')
    .trim();
  return NOTHING.test(text) ? '' : text;
}

function readLabel(text: string, what: string, maxLength: number) {
  const label = normalizeName(text);
  if (label.length > maxLength)
    throw new Unreadable(`The ${what} ${quoted(label)} is over the limit of ${maxLength} characters.`);
  return label || undefined;
}

export const readName = (text: string) => readLabel(text, 'name', MAX_NAME_LENGTH);

export const readBatch = (text: string) => readLabel(text, 'batch', MAX_BATCH_LENGTH);

export function readEmail(text: string) {
  if (!text) return undefined;
  const email = normalizeEmail(text.replace(/^[^<@]*<(.*)>$/, '$1').replace(/^mailto:|[,;]$/gi, ''));
  if (emailProblem(email) || /[,;<>()]/.test(email))
    throw new Unreadable(`${quoted(text)} is not an e-mail address. Correct it, or empty the cell.`);
  return email;
}

function toPhone(text: string, dialCode: string) {
  const digits = text.replace(/\.0+$/, '').replace(/[\s,()–-]/g, '');
  const national = digits.replace(/^(\+|0{0,2})910?(?=\d{10}$)/, '+91');
  return [toE164(national, dialCode ? `+${dialCode.replace(/\D/g, '')}` : undefined)].find(isPhone);
}

/** Of several numbers in a cell, the first is the student's. */
export function readPhone(text: string, dialCode: string) {
  if (!text) return undefined;
  if (/^\d([.,]\d+)?e\+?\d+$/i.test(text))
    throw new Unreadable(
      `A spreadsheet has turned the number into ${quoted(text)}, and its last digits are lost. Go back to the original file, and import it unopened or save it as XLSX.`,
    );
  const phone = toPhone(text, dialCode) ?? toPhone(text.split(/[,/;|&]| or /)[0] ?? '', dialCode);
  if (phone) return phone;
  throw new Unreadable(
    `${quoted(text)} is not a mobile number. Write 10 digits, or + and the country's code before a foreign one, or empty the cell.`,
  );
}

/** Ignores letter case, spaces and punctuation, but for the marks that tell C from C++ and C#. */
export const nameKey = (name: string) =>
  name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}+#]/gu, '');

/** A cell names one product, or several with commas, semicolons or bars between. */
export function productReader(products: Givable[], movedIds?: Map<string, string>) {
  const byId = new Map(products.map((product) => [product.id, product]));
  const names = products.flatMap((product) =>
    [
      ...new Set([
        product.name,
        product.title ?? product.name,
        ...(product.isFuel ? [`${product.name} Fuel`] : []),
      ]),
    ].map((name) => ({ name, product })),
  );
  const byName = groupBy(names, ({ name }) => nameKey(name));

  function find(text: string) {
    const written = text.trim().toLowerCase();
    const withId = byId.get(movedIds?.get(written) ?? written);
    if (withId) return withId;
    const named = byName.get(nameKey(text))?.map(({ product }) => product) ?? [];
    if (named.length < 2) return named[0];
    const ids = named.map(({ id }) => id).join(', ');
    throw new Unreadable(
      `Several products are named ${quoted(text.trim())}. Write one of their ids: ${ids}.`,
    );
  }

  return (text: string): Givable[] => {
    const whole = find(text);
    if (whole) return [whole];
    const parts = text.split(/[;|]/.test(text) ? /[;|]/ : ',').filter((part) => part.trim());
    const found = parts.flatMap((part) => find(part) ?? []);
    if (found.length === parts.length) return found;
    const unknown = found.length > 0 ? parts.find((part) => !find(part)) : text;
    throw new Unreadable(
      `There is no course, bundle or plan ${quoted(unknown?.trim() ?? '')}. Write its name as Courses or Selling shows it, or its id.`,
    );
  };
}
