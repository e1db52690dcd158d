import type { Address } from '#shared/commerce/orders/address';
import { msg, phrase, toPhrase } from '#shared/text/messages';
import { ApiError } from '../errors';

const PLAIN_ASCII = /^[ -~]*$/;
const MAX_QUOTED = 10;

/** Rejects a text that the invoice fonts cannot render. `what` names the field, such as `the city`. */
export async function requirePrintable(text: string, what: string, code = 'invalid_input') {
  // Fast path: most texts are ASCII, and the fonts are slow to load.
  if (PLAIN_ASCII.test(text)) return;
  const { canRender, graphemesOf } = await import('./fonts');
  const missing = [...new Set(graphemesOf(text))].filter((grapheme) => !canRender(grapheme));
  if (missing.length === 0) return;
  const quoted = missing.slice(0, MAX_QUOTED).join('');
  throw new ApiError(
    400,
    code,
    phrase('An invoice cannot print “{quoted}” in {what}. Please write it in English letters.', {
      quoted,
      what: toPhrase(what),
    }),
  );
}

export async function requirePrintableAddress(address: Address) {
  const names = {
    name: msg('the name'),
    address: msg('the address'),
    city: msg('the city'),
    state: msg('the state'),
  };
  for (const field of ['name', 'address', 'city', 'state'] as const)
    await requirePrintable(address[field], names[field], 'address_unprintable');
}
