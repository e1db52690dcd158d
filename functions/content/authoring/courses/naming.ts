import { InvalidInput } from '../../../platform/errors';
import { quoted } from '../../../platform/file-problems';
import { Refused } from '../editing';
import { nameKey, normalizeName } from '../names';

export function readName(typed: string) {
  const name = normalizeName(typed);
  if (!name) throw new InvalidInput('Give it a name.');
  return name;
}

/** An import matches streams, courses and chapters by name, so siblings need distinct names. */
export function requireUniqueName(typed: string, others: { name: string }[], what: string) {
  const name = readName(typed);
  if (others.some((other) => nameKey(other.name) === nameKey(name)))
    throw new Refused(`There is already a ${what} named ${quoted(name)}.`);
  return name;
}
