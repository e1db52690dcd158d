const LABEL = '(?:chapter|ch|unit|module|week|day|part|section|lecture|lesson|topic|अध्याय|इकाई|भाग)';

const OWN_NUMBER = [
  /^\p{Nd}{1,2}\.\p{Nd}/u,
  /^\(?\p{Nd}{1,3}[a-z]?(\s*[.):](?!\d)|\s*[-–—]\s|$)/u,
  /^0\d\b/,
  /^[IVX]{1,5}[.):]\s/,
  new RegExp(`^${LABEL}[\\s.#:–-]*(\\p{Nd}|(?<!\\p{L})[ivx]{1,5}\\b)`, 'iu'),
];

/** Alone, this is more likely a subject, such as "2 Port Networks". */
const BARE_NUMBER = /^\p{Nd}{1,2}\s/u;

/** The names with their places before them, unless the author has numbered any: two numberings would disagree. */
export function numberedNames(named: { name: string }[]) {
  const names = named.map(({ name }) => name);
  const isNumbered =
    names.some((name) => OWN_NUMBER.some((form) => form.test(name))) ||
    names.some((name, at) => name.startsWith(`${at + 1} `)) ||
    names.filter((name) => BARE_NUMBER.test(name)).length > names.length / 2;
  return isNumbered ? names : names.map((name, at) => `${at + 1}. ${name}`);
}
