import { createHash } from 'node:crypto';

/** Crockford's base 32, which has no two symbols that look alike in a blurred recording. */
const SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

const grouped = (symbols: string) => `${symbols.slice(0, 4)}-${symbols.slice(4)}`;

/** The code that lies over a student's paid videos and documents, such as `7K3M-Q9XD`. */
export function watermarkOf(userId: string) {
  const bytes = createHash('sha256').update(`watermark ${userId}`).digest().subarray(0, 8);
  return grouped(Array.from(bytes, (byte) => SYMBOLS[byte % SYMBOLS.length]).join(''));
}

/** A mark as someone copied it from a picture, or undefined if the text cannot be one. */
export function readWatermark(typed: string) {
  const symbols = typed.toUpperCase().replace(/[\s-]/g, '').replaceAll('O', '0').replace(/[IL]/g, '1');
  return new RegExp(`^[${SYMBOLS}]{8}$`).test(symbols) ? grouped(symbols) : undefined;
}
