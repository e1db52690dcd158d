const TAKES_ARGUMENT = /^(a?(sin|cos|tan)|ln|log|√)$/;
const ENDS_IN_VALUE = /[\d.)!πe]$/;
const BEGINS_VALUE = /^[\da-z.(π√]/;
const CONTINUES = /^\s*(?:[-+−×*÷/^!]|$)/;

/** The display after a key. × is written where two values would run into one, as 2, e, −, 3 would into 2e−3. */
export function appendKey(keyed: string, key: string) {
  if (key === 'AC') return '';
  if (key === 'Del') return keyed.replace(/[a-z√]+\($|.$/, '');
  const multiplies =
    key === 'e' || key === '10^' ? ENDS_IN_VALUE.test(keyed) : keyed.endsWith('e') && BEGINS_VALUE.test(key);
  return keyed + (multiplies ? '×' : '') + key + (TAKES_ARGUMENT.test(key) ? '(' : '');
}

/**
 * Handles input straight after a result. An operator continues from the result, in brackets if ^ or ! would
 * otherwise apply to its digits without the sign. Anything else begins a new calculation.
 */
export function continueFromResult(result: string, text: string) {
  if (!result || !text.startsWith(result)) return text;
  const added = text.slice(result.length);
  if (!CONTINUES.test(added)) return added;
  return result.startsWith('-') && /^\s*[\^!]/.test(added) ? `(${result})${added}` : text;
}
