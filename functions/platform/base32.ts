/** Crockford's base 32, which has no I, L, O or U to misread. */
export const BASE32 = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';

/** One symbol for each value. */
export const toBase32 = (values: Iterable<number>) =>
  Array.from(values, (value) => BASE32.charAt(value % BASE32.length)).join('');

/** The symbols that someone meant, whatever their case, spacing and look-alikes. */
export const readBase32 = (typed: string) =>
  typed
    .toUpperCase()
    .replace(/[^A-Z0-9]/g, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
