import { createHash } from 'node:crypto';
import { BASE32, readBase32, toBase32 } from './base32';

const grouped = (symbols: string) => `${symbols.slice(0, 4)}-${symbols.slice(4)}`;

/** The code that lies over a student's paid videos and documents, such as `7K3M-Q9XD`. */
export function watermarkOf(userId: string) {
  const bytes = createHash('sha256').update(`watermark ${userId}`).digest().subarray(0, 8);
  return grouped(toBase32(bytes));
}

/** A mark as someone copied it from a picture, or undefined if the text cannot be one. */
export function readWatermark(typed: string) {
  const symbols = readBase32(typed);
  return new RegExp(`^[${BASE32}]{8}$`).test(symbols) ? grouped(symbols) : undefined;
}
