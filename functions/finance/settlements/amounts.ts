import { quoted, Unreadable } from '../../platform/file-problems';

const CURRENCY_SIGN = /₹|\bINR|INR\b|\bRs\.?|\s/gi;

/** Digits grouped in threes, or Indian style: in twos before the last three. */
const WITH_POINT = /^(\d*|[1-9]\d{0,2}(?:['’,]\d{2,3})*['’,]\d{3})(?:\.(\d*))?$/;
const WITH_EXPONENT = /^\d(\.\d+)?e[+-]?\d+$/i;
const WITH_COMMA = /^(\d+|[1-9]\d{0,2}(?:\.\d{3})+),(\d{1,2})$/;

/** Tolerance for a spreadsheet's floating-point error, far below a paisa. */
const EPSILON = 1e-4;
const MAX_AMOUNT = 1e13;

/** An amount in paise, however its digits are grouped. An empty cell, a lone dash or `null` is zero. */
export function readAmount(text: string, column: string, unit: 'rupees' | 'paise') {
  const bare = text.replace(CURRENCY_SIGN, '').replace(/^'/, '').replace(/[−–]/, '-');
  if (/^(|-|null)$/i.test(bare)) return 0;
  const digits = bare.replace(/^\((.*)\)$/, '$1').replace(/^[+-]|-$/, '');
  const [, whole, fraction = ''] = WITH_POINT.exec(digits) ?? WITH_COMMA.exec(digits) ?? [];
  const number = WITH_EXPONENT.test(digits) ? digits : `${whole?.replace(/\D/g, '')}.${fraction}`;
  const paise = Number(number) * (unit === 'rupees' ? 100 : 1);
  if (!(paise < MAX_AMOUNT))
    throw new Unreadable(`The ${column} ${quoted(text)} is not an amount. Write it as 1234.50.`);
  if (/^[1-9]\d{0,2}\.\d{3}$/.test(digits)) {
    throw new Unreadable(
      `The ${column} ${quoted(text)} is ambiguous: its point may mark decimals or thousands. Write it as 1234.50.`,
    );
  }
  if (Math.abs(paise - Math.round(paise)) > EPSILON)
    throw new Unreadable(`The ${column} ${quoted(text)} holds a fraction of a paisa.`);
  return /^[(-]|-$/.test(bare) ? 0 - Math.round(paise) : Math.round(paise);
}
