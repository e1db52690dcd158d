import { termsOf } from './terms';

/** Each variant costs a separate search. */
const MAX_VARIANTS = 5;

/** Pads with spaces, so that a substring search matches only whole terms. */
const padWithSpaces = (terms: string[]) => ` ${terms.join(' ')} `;

/** The operator's lines, such as `DBMS, database management`, as groups of phrases that mean the same. */
export const readSynonyms = (lines: string[]) =>
  lines.map((line) =>
    line
      .split(/[,;=]/)
      .map(termsOf)
      .filter((terms) => terms.length > 0)
      .map(padWithSpaces),
  );

/** A query's terms as typed, and then with each synonym substituted in turn. */
export function queryVariants(terms: string[], groups: string[][]) {
  const typed = padWithSpaces(terms);
  const others = groups.flatMap((group) => {
    const [used] = group.filter((phrase) => typed.includes(phrase)).toSorted((a, b) => b.length - a.length);
    return used ? group.map((phrase) => typed.replace(used, () => phrase)) : [];
  });
  return [...new Set([typed, ...others])]
    .slice(0, MAX_VARIANTS)
    .map((wording) => wording.split(' ').filter(Boolean));
}
