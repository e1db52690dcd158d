/** Hindi has no one spelling in Latin letters, so a word is compared by what its usual spellings share. */

const pairs = (letters: string, sounds: string) =>
  sounds.split(' ').map((sound, at) => [letters.charAt(at), sound] as const);

const CONSONANTS = new Map(
  pairs(
    'कखगघङचछजझञटठडढणतथदधनपफबभमयरलळवशषसह',
    'k k g g n c c j j n t t d d n t t d d n p p b b m y r l l v s s s h',
  ),
);

const VOWELS = new Map([
  ...pairs('अआइईउऊऋएऐओऔऑऍ', 'a a i i u u ri e ai o au o e'),
  ...pairs(
    '\u093e\u093f\u0940\u0941\u0942\u0943\u0947\u0948\u094b\u094c\u0949\u0945',
    'a i i u u ri e ai o au o e',
  ),
  ...pairs('\u0901\u0902', 'n n'),
]);

/** A consonant has its own short vowel unless a sign replaces or removes it. */
const SYLLABLE = /([क-ह])(?=([\u093e-\u094d])?)|[\u0900-\u097f]/g;

const romanize = (word: string) =>
  word
    .replaceAll('\u093c', '')
    .replaceAll('ज्ञ', 'ग्य')
    .replace(SYLLABLE, (letter, consonant?: string, sign?: string) =>
      consonant ? (CONSONANTS.get(consonant) ?? '') + (sign ? '' : 'a') : (VOWELS.get(letter) ?? ''),
    );

const SPELLINGS: [RegExp, string][] = [
  [/x/g, 'ks'],
  [/f/g, 'p'],
  [/w/g, 'v'],
  [/z/g, 'j'],
  [/q/g, 'k'],
  [/(?<=[kgcjtdpbs])h+/g, ''],
  [/ee/g, 'i'],
  [/oo/g, 'u'],
  [/(.)\1+/g, '$1'],
  [/a[ie]|ei|(?<=[aiu])ye/g, 'e'],
  [/au|ou/g, 'o'],
  // The short and the long a are written alike, and the short one is often left out.
  [/(?<!^)a/g, ''],
  [/m(?=[pbv])/g, 'n'],
  [/(?<=[eo])n$/, ''],
  [/(.)\1+/g, '$1'],
];

export const isDevanagari = (text: string) => /[\u0900-\u097f]/.test(text);

/** Equal for `ऊर्जा`, `oorja` and `urjaa`. The word is in lower case and decomposed. */
export const soundKey = (word: string) =>
  SPELLINGS.reduce((key, [spelling, sound]) => key.replace(spelling, sound), romanize(word));

/** Hindi's commonest small words, as they are typed in Latin letters. */
export const ROMAN_FILLERS = new Set('ka ki ke ko se me mein par hai hain aur kya kaise ek'.split(' '));
