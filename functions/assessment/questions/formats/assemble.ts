import { describeKey } from '#shared/assessment/questions/answering';
import { rulesOf } from '#shared/assessment/questions/kinds/index';
import { questionTexts } from '#shared/assessment/questions/question';
import { findRenderProblems } from '#shared/text/render-problems';
import { wordingHash } from '..';
import { type FileProblem, toProblem, Unreadable } from '../../../platform/file-problems';
import { handlerOf } from '../kinds';
import { untranslatedWarnings } from './check-translation';
import { unambiguousStyleOf } from './key';
import { findingAbout, type ParsedQuestion, type ParsedQuestions } from './parsed';
import type { QuestionsRead, WrittenQuestion } from './question';
import { readTexts } from './texts';
import { validateQuestion } from './validate';

/** Drops options with empty cells, such as `<p><br></p>`. An answer key by index needs all options kept. */
function convertTexts(found: ParsedQuestion, pictures: Map<string, Uint8Array>) {
  const texts = readTexts(found, pictures);
  const options =
    typeof found.answer === 'string'
      ? texts.options.filter(({ text, match }) => text || match)
      : texts.options;
  return { found, ...texts, options };
}

function styleOrNone({ found, options }: ReturnType<typeof convertTexts>) {
  if (found.kind && rulesOf({ kind: found.kind }).answerForm !== 'set') return [];
  try {
    return unambiguousStyleOf(found.answer, options) ?? [];
  } catch (error) {
    // The error is reported later, when the answer key is parsed.
    if (error instanceof Unreadable) return [];
    throw error;
  }
}

const TICK = /^[✓✔]|[✓✔]$|^\*\s*\p{L}{2}|(?:\p{L}{2}|\d|\s)\*$/u;

/** Some teachers star the right option in their own copy. */
function revealedAnswerWarnings({ options = [] }: WrittenQuestion) {
  const isTold =
    options.some(({ correct }) => correct) &&
    options.every(({ text, correct }) => TICK.test(text) === correct);
  return isTold
    ? [
        'Only the right option has a star or a tick, which students will see. Remove it if it is not part of the option.',
      ]
    : [];
}

function findDuplicates(questions: WrittenQuestion[]) {
  const firsts = new Map<string, WrittenQuestion>();
  const rightTexts = (question: WrittenQuestion) =>
    question.options
      ?.flatMap(({ text, correct }) => (correct ? text : []))
      .toSorted()
      .join() ?? describeKey(question);
  return questions.flatMap((question) => {
    const first = firsts.get(wordingHash(question));
    if (!first) return (firsts.set(wordingHash(question), question), []);
    const other =
      rightTexts(first) === rightTexts(question)
        ? ''
        : ' The two have different answers, and the first is used.';
    return findingAbout(
      question,
      `The question repeats ${first.name ?? `line ${first.line}`}, and is asked once.${other}`,
    );
  });
}

/** A row that was copied to write another question brings its id along. */
function findSharedIds(questions: WrittenQuestion[]) {
  const firsts = new Map<string, WrittenQuestion>();
  return questions.flatMap((question) => {
    if (!question.id || question.id === 'new') return [];
    const first = firsts.get(question.id) ?? question;
    firsts.set(question.id, first);
    return wordingHash(first) === wordingHash(question)
      ? []
      : findingAbout(
          question,
          `Line ${first.line} has the same id. Clear the id of the question that is new.`,
        );
  });
}

/**
 * Converts the texts and parses the answer keys. An invalid question is reported, and the rest are still
 * read.
 */
export function assembleQuestions(file: ParsedQuestions): QuestionsRead {
  const { pictures = new Map<string, Uint8Array>(), stated = new Set<string>() } = file;
  const [problems, warnings]: [FileProblem[], FileProblem[]] = [
    [...file.problems],
    [...(file.warnings ?? [])],
  ];
  function attempt<Value>(found: ParsedQuestion, read: () => Value) {
    try {
      return [read()];
    } catch (error) {
      problems.push(findingAbout(found, toProblem(error).message));
      return [];
    }
  }

  const converted = file.questions.flatMap((found) => attempt(found, () => convertTexts(found, pictures)));
  const styles = new Set(converted.flatMap(styleOrNone));
  const questions = converted.flatMap(({ found, options, warnings: ofTexts, ...texts }) =>
    attempt(found, () => {
      const {
        answer: _answer,
        options: _options,
        caseSensitive: _caseSensitive,
        isVerbatim: _isVerbatim,
        warnings: own = [],
        ...details
      } = found;
      const { key, warnings: ofKey } = handlerOf({ kind: found.kind ?? 'single' }).read(
        found,
        options,
        styles,
      );
      const question = validateQuestion({
        ...details,
        ...texts,
        solution: texts.solution,
        passage: texts.passage,
        translation: texts.translation,
        ...key,
      });
      const messages = new Set([
        ...own,
        ...ofTexts,
        ...ofKey,
        ...revealedAnswerWarnings(question),
        ...untranslatedWarnings(question, texts.translation),
        ...questionTexts(question).flatMap(findRenderProblems),
      ]);
      for (const message of messages) warnings.push(findingAbout(found, message));
      return question;
    }),
  );
  const inOrder = (findings: FileProblem[]) => findings.toSorted((a, b) => a.line - b.line);
  return {
    questions,
    problems: inOrder([...problems, ...findSharedIds(questions)]),
    warnings: inOrder([...warnings, ...findDuplicates(questions)]),
    pictures,
    stated,
  };
}
