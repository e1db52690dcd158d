import { distance } from 'fastest-levenshtein';

/** Enough of two texts to tell which is a rewording of which. */
const COMPARED_LENGTH = 300;

/**
 * For each of `asked`, what it reads in `current`, or undefined if it is gone. If there are as many on each side, the
 * texts that differ have been reworded, and go to those that they are nearest.
 */
export function matchTexts(asked: string[], current: string[]) {
  const matches = new Map(asked.filter((text) => current.includes(text)).map((text) => [text, text]));
  const added = new Set(asked.length === current.length ? current.filter((text) => !matches.has(text)) : []);
  const candidates = asked
    .filter((was) => !matches.has(was))
    .flatMap((was) =>
      [...added].map((now) => ({
        was,
        now,
        gap: distance(was.slice(0, COMPARED_LENGTH), now.slice(0, COMPARED_LENGTH)),
      })),
    );
  for (const { was, now } of candidates.toSorted((a, b) => a.gap - b.gap))
    if (!matches.has(was) && added.delete(now)) matches.set(was, now);
  return asked.map((text) => matches.get(text));
}
