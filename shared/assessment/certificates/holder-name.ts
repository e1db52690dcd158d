import { normalizeName } from '../../accounts/validation';
import { msg, phrase } from '../../text/messages';
import { FONT_LETTERS } from './font-letters';

export const MAX_HOLDER_NAME_LENGTH = 30;

export const NAME_WARNING = msg(
  'This name is printed on all your certificates, and cannot be changed once the test starts.',
);

/** A grapheme counts as one character, but no real grapheme has more code points than this. */
const MAX_CHARACTER_LENGTH = 10;

const JOINERS = /\u200c|\u200d/g;
const UNTYPABLE = /[^\p{L}\p{M} .'’-]/u;

const charactersOf = (name: string) =>
  Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);

const isRenderable = (character: string) =>
  /^[ .'’-]$/.test(character) ||
  (/^\p{L}/u.test(character) &&
    character.length <= MAX_CHARACTER_LENGTH &&
    FONT_LETTERS.some((letters) => letters.test(character.replace(JOINERS, ''))));

/** Abbreviates as few names to initials as needed to fit: middle names first, and never the last name. */
function withInitials(name: string) {
  const words = name.split(' ');
  for (const place of [...[...words.keys()].slice(1, -1), 0].slice(0, words.length - 1)) {
    words[place] = `${charactersOf(words[place] ?? '')[0]}.`;
    if (charactersOf(words.join(' ')).length <= MAX_HOLDER_NAME_LENGTH) return words.join(' ');
  }
  return undefined;
}

export function holderNameProblem(typed: string) {
  const name = normalizeName(typed);
  if (UNTYPABLE.test(name.replace(JOINERS, '')))
    return msg('Use letters, spaces, periods, apostrophes and hyphens only');
  if (!/\p{L}/u.test(name)) return msg('Please enter the name');
  const characters = charactersOf(name);
  if (characters.length > MAX_HOLDER_NAME_LENGTH) {
    const shorter = withInitials(name);
    return phrase(
      shorter
        ? 'This has {count} characters, and a certificate takes at most {most}. You could write {shorter}.'
        : 'This has {count} characters, and a certificate takes at most {most}. Shorten some of it to initials.',
      { count: characters.length, most: MAX_HOLDER_NAME_LENGTH, shorter },
    );
  }
  const missing = characters.find((character) => !isRenderable(character));
  return (
    missing &&
    phrase(
      'We cannot print "{character}" on a certificate. Please write the name in English or an Indian script.',
      { character: missing },
    )
  );
}
