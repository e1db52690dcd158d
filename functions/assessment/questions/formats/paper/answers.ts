/** Resolves a paper's answer to one question. `key.ts` parses the result, as it does a table's answer. */
import { quoted, Unreadable } from '../../../../platform/file-problems';
import { type NamedOption, interpretAnswer } from '../choices';
import type { Answer } from './draft';
import { labelOf, labelsWithin } from './labels';
import { type Line, sliceLine, plainTextOf } from './lines';
import type { Option } from './options';
import { isBareAnswer } from './patterns';

const MAX_ANSWER_LENGTH = 2000;

function interpretationsOrNone(answer: string, options: NamedOption[]) {
  try {
    return answer.length > MAX_ANSWER_LENGTH ? [] : interpretAnswer(answer, options);
  } catch (error) {
    // A label followed by text that is not its option's, which may be the start of a solution.
    if (error instanceof Unreadable) return [];
    throw error;
  }
}

/** The `(b)` of "(b) The last item leaves first", and not the `(a)` of "(a) is wrong". */
export function leadingAnswer(line?: Line) {
  const label = labelOf(line);
  if (!line || !label || label.signs === '.' || /^\s*[\p{Ll},&(]/u.test(line.text.slice(label.end)))
    return undefined;
  const [gap = ''] = /^[\s:–—]*/.exec(line.text.slice(label.end)) ?? [];
  return { value: sliceLine(line, 0, label.end), rest: sliceLine(line, label.end + gap.length) };
}

const JOINER = /[\s,;&]*(?:(?:^|\s)(?:and|और|तथा|एवं|व|(or|या|अथवा)))?$/i;

/** "(a) Na, (c) K" as "(a), (c)", if each label has its own option's words after it. */
function labelsOfSeveral(value: Line, options: NamedOption[]) {
  const first = labelOf(value);
  const later = labelsWithin(value).filter(
    ({ alphabet, signs }) => alphabet === first?.alphabet && signs === first.signs,
  );
  if (!first || later.length === 0 || value.text.length > MAX_ANSWER_LENGTH) return undefined;
  const parts = [first, ...later].map(({ name, end }, at) => {
    const written = plainTextOf([sliceLine(value, end, later[at]?.start)]);
    const joiner = JOINER.exec(written);
    const words = written.slice(0, joiner?.index);
    const isOwn = !words || interpretationsOrNone(`(${name}) ${words}`, options).length > 0;
    return isOwn ? `(${name})${joiner?.[1] ? ' or' : ''}` : undefined;
  });
  return parts.includes(undefined) ? undefined : parts.join(' ');
}

function readAnswer({ value, hasUnclearDash }: Answer, options: NamedOption[]) {
  const written = plainTextOf([value]);
  const text = hasUnclearDash ? written.slice(1) : written;
  if (hasUnclearDash && options.length === 0)
    throw new Unreadable(`The answer could be ${text} or -${text}. Write "Ans: ${text}" or "Ans: -${text}".`);
  const label = labelOf(value);
  if (options.length === 0 || !label || isBareAnswer(text) || interpretationsOrNone(text, options).length > 0)
    return { text };
  const several = labelsOfSeveral(value, options);
  if (several) return { text: several };
  const rest = sliceLine(value, label.end);
  const words = plainTextOf([rest]).replace(/^[:–—-]\s+/, '');
  // "(b) Tree", where Tree is option C, and "(a) and (x)" are left whole, to be reported.
  const isAboutOptions =
    /^([,&(/]|(and|or)\b)/i.test(words) ||
    interpretationsOrNone(words, options).some(({ style }) => style === 'text');
  return isAboutOptions ? { text } : { text: `(${label.name})`, rest: leadingAnswer(value)?.rest ?? rest };
}

/** The answer, and any words after it that explain it. */
export function resolveAnswers(answers: Answer[], options: Option[]) {
  const named = options.map(({ label, lines }) => ({ label: label.name, spellings: [plainTextOf(lines)] }));
  const read = answers.map((answer) => readAnswer(answer, named));
  const meaningsOf = (text: string) => [
    text.toLowerCase().replace(/[\s()[\]]|\.$/g, ''),
    ...interpretationsOrNone(text, named).map(({ sets }) => JSON.stringify(sets)),
  ];
  const [first] = read;
  const meanings = meaningsOf(first?.text ?? '');
  const other = read.find(({ text }) => !meaningsOf(text).some((meaning) => meanings.includes(meaning)));
  if (first && other)
    throw new Unreadable(
      `The answer is given as ${quoted(first.text)} and also as ${quoted(other.text)}. Correct one of them.`,
    );
  return { answer: first?.text, explanation: read.flatMap(({ rest }) => rest ?? []) };
}
