import type { QuestionWithout, StoredKey } from '#shared/assessment/questions/question';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { EITHER, type NamedOption, interpretAnswer, resolveAnswer, type AnswerStyle } from './choices';
import { readRange } from './numbers';
import type { ParsedQuestion } from './parsed';

export const MARKS_TO_ALL = /^\(?(mta|marks? (to|for) all|bonus( marks?)?|grace( marks?)?)\)?\.*$/i;
const TRUE_FALSE_PATTERNS = [/^(true|t|सत्य|सही)\.?$/i, /^(false|f|असत्य|गलत|ग़लत)\.?$/i];

/** Longer than any useful option, and short enough to keep the answer regexes fast. */
const MAX_ANSWER_LENGTH = 2000;

type Key = QuestionWithout<'text'>;

/** An option with the text that is stored for it. */
export type KeyedOption = NamedOption & { text: string; match?: string };

/** The first key is the main one, and the rest are also accepted. With no keys, everyone gets the marks. */
function toKey(keys: StoredKey[], texts: string[], stated: ParsedQuestion['kind']): Key {
  const sorted = keys.map((key) =>
    'range' in key ? key : { options: key.options.toSorted((a, b) => a - b) },
  );
  const [main, ...others] = new Map(sorted.map((key) => [JSON.stringify(key), key])).values();
  const rest = { ...(others.length > 0 && { alsoAccepted: others }), ...(!main && { marksToAll: true }) };
  if (main && 'range' in main) return { kind: 'numeric', range: main.range, ...rest };
  if (!main && texts.length === 0) return { kind: 'numeric', ...rest };
  const takesSeveral =
    stated === 'multiple' || keys.some((key) => 'options' in key && key.options.length > 1);
  const options = texts.map((text, at) => ({ text, correct: !!main?.options.includes(at) }));
  return { kind: takesSeveral ? 'multiple' : 'single', options, ...rest };
}

/** The style of an unambiguous answer, used as evidence for interpreting the file's other answers. */
export function unambiguousStyleOf(answer: ParsedQuestion['answer'], options: NamedOption[]) {
  const [only, second] =
    typeof answer === 'string' && answer.length <= MAX_ANSWER_LENGTH ? interpretAnswer(answer, options) : [];
  return second ? undefined : only?.style;
}

function bothOrEither(answer: string, sets: number[][], stated: ParsedQuestion['kind']) {
  const isUnclear = stated === 'single' || (stated !== 'multiple' && /^\(?\w\)? ?\/ ?\(?\w\)?/.test(answer));
  return isUnclear && sets.some((set) => set.length > 1)
    ? `The answer ${quoted(answer)} is taken to need all of those options ticked. If any one of them is right, write OR between them.`
    : undefined;
}

/** The key of a choice or a numeric question, whose kind the answer itself may settle. */
export function readKey({ answer, kind }: ParsedQuestion, options: KeyedOption[], styles: Set<AnswerStyle>) {
  const texts = options.map(({ text }) => text);
  const read = (keys: StoredKey[], ...warnings: (string | undefined)[]) => ({
    key: toKey(keys, texts, kind),
    warnings: warnings.filter((warning) => warning !== undefined),
  });
  if (typeof answer !== 'string') {
    if (!Array.isArray(answer) || answer.length === 0)
      throw new Unreadable('No option is marked as the right one.');
    return read(answer);
  }
  if (!answer) throw new Unreadable('The answer is empty. Fill it in: essay questions are not supported.');
  if (answer.length > MAX_ANSWER_LENGTH)
    throw new Unreadable('The answer is too long. Give a letter or a number.');
  // "MTA" (marks to all) also means mail transfer agent, and so may be an option's text.
  if (MARKS_TO_ALL.test(answer) && interpretAnswer(answer, options).length === 0) return read([]);

  if (options.length > 0) {
    const { sets, warning } = resolveAnswer(answer, options, styles);
    return read(
      sets.map((set) => ({ options: set })),
      warning,
      bothOrEither(answer, sets, kind),
    );
  }
  const truth = TRUE_FALSE_PATTERNS.findIndex((pattern) => pattern.test(answer));
  if (truth >= 0) return { key: toKey([{ options: [truth] }], ['True', 'False'], 'single'), warnings: [] };
  const isLacking =
    kind &&
    kind !== 'numeric' &&
    'The question is said to have options and has none, so it asks for a number.';
  return read(
    answer.split(EITHER).map((part) => ({ range: readRange(part) })),
    isLacking || undefined,
  );
}
