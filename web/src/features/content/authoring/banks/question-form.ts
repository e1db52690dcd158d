import type { UseFormReturnType } from '@mantine/form';
import type { EditedQuestion } from '#shared/assessment/questions/edited-question';
import { joinTags, splitTags } from '#shared/assessment/questions/tags';
import { readTypedNumber } from '#shared/typed-number';

/** An option has an id while it is edited, so that an accepted answer follows it when another is removed. */
export const blankOption = () => ({ id: crypto.randomUUID() as string, text: '', correct: false });

function rangeValues(range: number[] = []) {
  const [least = '', greatest = ''] = range.map(String);
  return { least, greatest: greatest === least ? '' : greatest };
}

export const blankKey = () => ({ id: crypto.randomUUID(), optionIds: [] as string[], ...rangeValues() });

/** Holds the fields of every kind, so that changing the kind and back loses nothing. */
export function toValues(question: EditedQuestion = { kind: 'single', text: '' }) {
  const options =
    question.options?.map((option) => ({ ...blankOption(), ...option })) ??
    Array.from({ length: 4 }, blankOption);
  const typed = (
    field:
      | 'solution'
      | 'marks'
      | 'negativeMarks'
      | 'level'
      | 'chapterId'
      | 'year'
      | 'section'
      | 'subject'
      | 'topic'
      | 'difficulty'
      | 'source',
  ) => String(question[field] ?? '');
  return {
    kind: question.kind,
    text: question.text,
    format: question.format ?? 'plain',
    options,
    ...rangeValues(question.range),
    otherKeys: (question.alsoAccepted ?? []).map((key) => ({
      ...blankKey(),
      ...('range' in key
        ? rangeValues(key.range)
        : { optionIds: key.options.flatMap((at) => options[at]?.id ?? []) }),
    })),
    marksToAll: !!question.marksToAll,
    keepOrder: !!question.keepOrder,
    solution: typed('solution'),
    solutionFormat: question.solutionFormat ?? 'plain',
    marks: typed('marks'),
    negativeMarks: typed('negativeMarks'),
    level: typed('level'),
    chapterId: typed('chapterId'),
    section: typed('section'),
    subject: typed('subject'),
    topic: typed('topic'),
    difficulty: typed('difficulty'),
    source: typed('source'),
    tags: joinTags(question.tags),
    year: typed('year'),
  };
}

type Values = ReturnType<typeof toValues>;

export type QuestionForm = UseFormReturnType<Values>;

const numberIn = (text: string) => (text.trim() ? readTypedNumber(text) : undefined);

const toRange = ({ least, greatest }: { least: string; greatest: string }) =>
  least.trim() ? ([least, greatest.trim() || least].map(readTypedNumber) as [number, number]) : undefined;

function toKey({ kind, options, otherKeys, least, greatest }: Values) {
  if (kind === 'numeric') {
    const ranges = otherKeys.map(toRange).filter((range) => !!range);
    return { range: toRange({ least, greatest }), alsoAccepted: ranges.map((range) => ({ range })) };
  }
  const isTicked = (id: string) => otherKeys.some(({ optionIds }) => optionIds.includes(id));
  const offered = options.filter(({ id, text, correct }) => text.trim() || correct || isTicked(id));
  return {
    options: offered.map(({ text, correct }) => ({ text, correct })),
    alsoAccepted: otherKeys
      .map(({ optionIds }) => ({
        options: offered.flatMap(({ id }, at) => (optionIds.includes(id) ? at : [])),
      }))
      .filter((key) => key.options.length > 0),
  };
}

export function toQuestion(values: Values): EditedQuestion {
  const { options: _options, otherKeys: _otherKeys, least: _least, greatest: _greatest, ...fields } = values;
  return {
    ...fields,
    ...toKey(values),
    marks: numberIn(values.marks),
    negativeMarks: numberIn(values.negativeMarks),
    year: numberIn(values.year),
    tags: splitTags(values.tags),
    level: numberIn(values.level) as EditedQuestion['level'],
    chapterId: values.chapterId || undefined,
  };
}
