import type { Question } from '#shared/assessment/questions/question';
import { fitTranslation } from '#shared/assessment/questions/translation';
import { documentText } from '#shared/text/document';
import type { TextFormat } from '#shared/text/formats';
import { parseText } from '#shared/text/parse';
import { writeHtml } from '#shared/text/write-html';
import { writePlain } from '#shared/text/write-plain';

/** A translation has no formats of its own, so it follows its original into another. */
export function reformat(text: string, from: TextFormat = 'plain', to: TextFormat = 'plain') {
  if (from === to || !text) return text;
  const blocks = parseText({ text, format: from });
  return to === 'html' ? writeHtml(blocks) : (writePlain(blocks) ?? documentText(blocks));
}

/** The translation that `source` has, for another version of that question. A reworded option loses its own. */
export function translationFrom(source: Question, question: Question) {
  if (!source.translation) return undefined;
  const { language, text, passage = '', parts, solution = '' } = source.translation;
  const asked = (each: string) => reformat(each, source.format, question.format);
  return fitTranslation(question, {
    language,
    text: asked(text),
    passage: reformat(passage, source.passageFormat, question.passageFormat),
    parts: parts?.map((part) => ({ original: asked(part.original), text: asked(part.text) })),
    solution: reformat(solution, source.solutionFormat, question.solutionFormat),
  });
}
