const SECRET_KEY = /authorization|cookie|password|secret|signature|token|^(auth|config|request|input|body)$/i;

const PATTERNS: [RegExp, string][] = [
  [/[\w.+-]{1,64}@[\w-]{1,63}(\.[\w-]{1,63})*\.[a-z]{2,}\b/gi, '[e-mail]'],
  [/\+\d{8,15}\b/g, '[number]'],
  [/\beyJ[\w-]+\.[\w-]+\.[\w-]+/g, '[token]'],
];

export const scrubText = (text: string) =>
  PATTERNS.reduce((rest, [pattern, mask]) => rest.replace(pattern, mask), text);

/** Keeps personal data out of logs. A service's error may quote such data, or include the whole request. */
export function scrubLogValue(key: string, value: unknown) {
  if (SECRET_KEY.test(key)) return '[hidden]';
  return typeof value === 'string' ? scrubText(value) : value;
}
