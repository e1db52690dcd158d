import type { EditedQuestion } from '#shared/assessment/questions/edited-question';
import { letterAt } from '#shared/assessment/questions/keys';
import { joinTags } from '#shared/assessment/questions/tags';

/** An option has an id while it is edited, so that an accepted answer follows it when another is removed. */
export const blankOption = () => ({ id: crypto.randomUUID() as string, text: '', correct: false });

function rangeValues(range: number[] = []) {
  const [least = '', greatest = ''] = range.map(String);
  return { least, greatest: greatest === least ? '' : greatest };
}

export const blankKey = () => ({ id: crypto.randomUUID(), optionIds: [] as string[], ...rangeValues() });

export const blankPair = () => ({ id: crypto.randomUUID() as string, left: '', right: '' });

interface PartValues {
  kind: EditedQuestion['kind'];
  options: ReturnType<typeof blankOption>[];
  pairs: ReturnType<typeof blankPair>[];
  spareChoices: ReturnType<typeof blankPair>[];
}

/** The options, items and matches that can be translated. A translation is kept by `key`, so it follows its row. */
export function partRows({ kind, options, pairs, spareChoices }: PartValues) {
  const rows =
    kind === 'matching'
      ? [...pairs, ...spareChoices].flatMap(({ id, left, right }, at) => [
          { key: id, label: `Item ${at + 1}`, original: left },
          { key: `${id}-match`, label: `Match ${at + 1}`, original: right },
        ])
      : options.map(({ id, text }, at) => ({
          key: id,
          label: kind === 'ordering' ? `Item ${at + 1}` : `Option ${letterAt(at)}`,
          original: text,
        }));
  return kind === 'numeric' || kind === 'short' ? [] : rows.filter(({ original }) => original.trim());
}

/** Holds the fields of every kind, so that changing the kind and back loses nothing. */
export function toValues(question: EditedQuestion = { kind: 'single', text: '' }) {
  const options =
    question.options?.map((option) => ({ ...blankOption(), ...option })) ??
    question.items?.map((item) => ({ ...blankOption(), text: item })) ??
    Array.from({ length: 4 }, blankOption);
  const pairs =
    question.pairs?.map((pair) => ({ ...blankPair(), ...pair })) ?? Array.from({ length: 3 }, blankPair);
  const spareChoices = (question.spareChoices ?? []).map((right) => ({ ...blankPair(), right }));
  const { language = '', text = '', passage = '', solution = '', parts = [] } = question.translation ?? {};
  const translatedParts = partRows({ kind: question.kind, options, pairs, spareChoices }).map(
    ({ key, original }) => [key, parts.find((part) => part.original === original)?.text ?? ''] as const,
  );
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
    passage: question.passage ?? '',
    passageFormat: question.passageFormat ?? 'plain',
    options,
    ...rangeValues(question.range),
    otherKeys: (question.alsoAccepted ?? []).map((key) => ({
      ...blankKey(),
      ...('range' in key
        ? rangeValues(key.range)
        : { optionIds: key.options.flatMap((at) => options[at]?.id ?? []) }),
    })),
    spellings: question.spellings?.join('\n') ?? '',
    caseSensitive: !!question.caseSensitive,
    pairs,
    spareChoices,
    /** Without a language, the question has no translation. */
    translation: { language, text, passage, solution, parts: Object.fromEntries(translatedParts) },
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

export type QuestionValues = ReturnType<typeof toValues>;
