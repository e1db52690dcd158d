import type { UseFormReturnType } from '@mantine/form';
import type { EditedQuestion } from '#shared/assessment/questions/edited-question';
import { splitTags } from '#shared/assessment/questions/tags';
import { readTypedNumber } from '#shared/typed-number';
import { KIND_EDITORS } from './kinds';
import { partRows, type QuestionValues } from './question-values';

export { toValues } from './question-values';

export type QuestionForm = UseFormReturnType<QuestionValues>;

const numberIn = (text: string) => (text.trim() ? readTypedNumber(text) : undefined);

function toTranslation(values: QuestionValues) {
  const { translation, passage } = values;
  if (!translation.language) return undefined;
  return {
    ...translation,
    passage: (passage.trim() && translation.passage) || undefined,
    parts: partRows(values).flatMap(({ key, original }) => {
      const text = translation.parts[key];
      return text?.trim() ? { original, text } : [];
    }),
    solution: translation.solution || undefined,
  };
}

export function toQuestion(values: QuestionValues): EditedQuestion {
  const {
    options: _options,
    otherKeys: _otherKeys,
    least: _least,
    greatest: _greatest,
    spellings: _spellings,
    caseSensitive: _caseSensitive,
    pairs: _pairs,
    spareChoices: _spareChoices,
    ...fields
  } = values;
  return {
    ...fields,
    ...KIND_EDITORS[values.kind].toKey(values),
    translation: toTranslation(values),
    marks: numberIn(values.marks),
    negativeMarks: numberIn(values.negativeMarks),
    year: numberIn(values.year),
    tags: splitTags(values.tags),
    level: numberIn(values.level) as EditedQuestion['level'],
    chapterId: values.chapterId || undefined,
  };
}
