import type { QuestionOfKind } from '#shared/assessment/questions/question';
import { MAX_SPELLINGS, MAX_TYPED_LENGTH, spellingKey } from '#shared/assessment/questions/spelling';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { MARKS_TO_ALL } from '../formats/key';
import type { Key, KindHandler } from './handler';

/** Spelt out, because `MTA`, `Bonus` and `Grace` could each be the answer. */
const TO_ALL = 'Marks to all';

const QUOTED = /^"(.+)"$/;
const OR = / OR /;
const MAY_BE_A_LIST = /[,;|/]| or /i;

/** One a line, or with OR between them. A line in double quotes is one spelling, whatever it holds. */
const splitSpellings = (cell: string) =>
  cell.split('\n').flatMap((line) => QUOTED.exec(line.trim())?.[1] ?? line.split(OR));

function doubtsAbout(cell: string) {
  const taken = `The answer ${quoted(cell)} is taken as what a student must type.`;
  if (MARKS_TO_ALL.test(cell)) return [`${taken} To give everyone the marks, write ${TO_ALL}.`];
  const isOne = !QUOTED.test(cell) && splitSpellings(cell).length === 1;
  return isOne && MAY_BE_A_LIST.test(cell)
    ? [`${taken} If it lists several spellings, write OR between them.`]
    : [];
}

function toKey(written: string[], caseSensitive?: boolean, marksToAll?: boolean): Key {
  if (marksToAll) return { kind: 'short', marksToAll };
  const spellings = written
    .map((each) => each.replace(/\s+/g, ' ').trim())
    .filter((each) => spellingKey(each));
  return { kind: 'short', spellings: [...new Set(spellings)], caseSensitive: caseSensitive || undefined };
}

const isPlain = (spelling: string) =>
  /^[\p{L}\p{M}\p{N} .'-]+$/u.test(spelling) && !MAY_BE_A_LIST.test(spelling) && !MARKS_TO_ALL.test(spelling);

export const short: KindHandler<QuestionOfKind<'short'>> = {
  read({ answer, caseSensitive }, options) {
    if (options.length > 0)
      throw new Unreadable('A short-answer question has no options. Put its spellings in the answer.');
    if (typeof answer !== 'string')
      return { key: toKey('spellings' in answer ? answer.spellings : [], caseSensitive), warnings: [] };
    const isToAll = answer.toLowerCase() === TO_ALL.toLowerCase();
    return {
      key: toKey(splitSpellings(answer), caseSensitive, isToAll),
      warnings: isToAll ? [] : doubtsAbout(answer),
    };
  },
  fromEdited: ({ spellings = [], caseSensitive, marksToAll }) => toKey(spellings, caseSensitive, marksToAll),
  check({ spellings = [], marksToAll }) {
    if (spellings.length === 0 && !marksToAll) throw new Unreadable('Give at least one right spelling.');
    if (spellings.length > MAX_SPELLINGS)
      throw new Unreadable(`A question accepts at most ${MAX_SPELLINGS} spellings.`);
    if (spellings.some(({ length }) => length > MAX_TYPED_LENGTH))
      throw new Unreadable(`A student can type at most ${MAX_TYPED_LENGTH} characters. Shorten the answer.`);
  },
  cellsOf: ({ spellings }) => ({
    answer: spellings?.map((each) => (isPlain(each) ? each : `"${each}"`)).join('\n') ?? TO_ALL,
  }),
  correct(asked, current) {
    if (current.kind !== 'short') return undefined;
    const { text, format, spellings, caseSensitive, marksToAll } = current;
    return { ...asked, text, format, spellings, caseSensitive, marksToAll };
  },
};
