import { rulesOf } from '#shared/assessment/questions/kinds/index';
import type { Translation } from '#shared/assessment/questions/kinds/rules';
import type { Question } from '#shared/assessment/questions/question';
import { fitTranslation, translatePart } from '#shared/assessment/questions/translation';
import { runsOf } from '#shared/text/document';
import type { FormattedText } from '#shared/text/formats';
import { parseText } from '#shared/text/parse';
import { quoted, Unreadable } from '../../../platform/file-problems';
import { requireDistinct } from '../kinds/handler';

/** The translation as it is stored. Undefined if it is empty. */
export function checkTranslation(question: Question) {
  const { translation } = question;
  if (!translation) return undefined;
  const { language, text, passage, solution } = translation;
  const parts = translation.parts?.filter((part) => part.text) ?? [];
  if (!text && !passage && !solution && parts.length === 0) return undefined;
  if (!text)
    throw new Unreadable("The translation lacks the question's own text. Add it, or clear the rest.");
  if (!language)
    throw new Unreadable('The translation has no language. Give it in a column "translation language".');
  if (passage && !question.passage)
    throw new Unreadable('The translation has a passage, and the question has none.');

  const rules = rulesOf(question);
  const originals = rules.partsOf(question).map((part) => part.text);
  const unmatched = parts.find(({ original }) => !originals.includes(original));
  if (unmatched)
    throw new Unreadable(
      `The translation has ${quoted(unmatched.text)}, which translates no option of the question.`,
    );
  const fitted = fitTranslation(question, translation);
  for (const texts of [rules.optionsOf(question), rules.promptsOf?.(question) ?? []])
    requireDistinct(
      [...new Set(texts)].map((each) => translatePart(fitted, each)),
      'translated options',
    );
  return fitted;
}

const ROMAN_NUMERAL = /\b[ivx]+\b/gi;

/** Numbers, formulas, code and pictures need no translation. */
const hasWords = (part: FormattedText) =>
  runsOf(parseText(part)).some(
    (run) =>
      run.type === 'text' &&
      !run.marks.includes('code') &&
      /\p{L}[\p{L}\p{M}]{2}/u.test(run.text.replace(ROMAN_NUMERAL, ' ')),
  );

/** `written` still has the parts that repeat their originals, which were not left out by mistake. */
export function untranslatedWarnings(question: Question, written?: Translation) {
  const { translation, passage, format } = question;
  if (!translation) return [];
  const given = new Set(written?.parts?.map(({ original }) => original));
  const left = rulesOf(question)
    .partsOf(question)
    .filter(({ text }) => !given.has(text) && hasWords({ text, format }))
    .map(({ text }) => quoted(text));
  const names = [...(passage && !translation.passage ? ['the passage'] : []), ...left];
  return names.length > 0
    ? [`The translation lacks ${names.join(', ')}, so students see the original there.`]
    : [];
}
