import { documentText } from '../../text/document';
import type { TextFormat } from '../../text/formats';
import { parseText } from '../../text/parse';
import { writeHtml } from '../../text/write-html';
import { writePlain } from '../../text/write-plain';
import type { Question } from './question';
import { fitTranslation } from './translation';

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
