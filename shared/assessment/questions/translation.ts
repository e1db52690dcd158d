import { rulesOf } from './kinds';
import type { QuestionContent, Translation } from './kinds/rules';

/** An option, an item or a match that has no translation is shown as it is. */
export const translatePart = ({ parts }: Pick<Translation, 'parts'>, original: string) =>
  parts?.find((part) => part.original === original)?.text ?? original;

/** The translation with only the parts that `question` has, once each and in a fixed order. */
export function fitTranslation(question: QuestionContent, translation: Translation): Translation {
  const { language, text, passage, solution } = translation;
  const written = { parts: translation.parts?.filter((part) => part.text) };
  const originals = new Set(
    rulesOf(question)
      .partsOf(question)
      .map((part) => part.text),
  );
  const parts = [...originals]
    .map((original) => ({ original, text: translatePart(written, original) }))
    .filter((part) => part.text !== part.original);
  return {
    language,
    text,
    passage: (question.passage && passage) || undefined,
    parts: parts.length > 0 ? parts : undefined,
    solution: solution || undefined,
  };
}
