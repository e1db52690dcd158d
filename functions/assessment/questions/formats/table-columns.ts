import { LETTERS } from './question';

type Letter = (typeof LETTERS)[number];

export const flagColumn = <Of extends Letter>(letter: Of) => `${letter}Correct` as const;

export const matchColumn = <Of extends Letter>(letter: Of) => `${letter}Match` as const;

const optionHeadings = (letter: Letter, at: number) => [
  `option ${letter}`,
  letter,
  ...['choice', 'opt', 'answer', 'विकल्प'].map((word) => `${word} ${letter}`),
  ...['option', 'choice', 'opt', 'answer', 'विकल्प'].map((word) => `${word} ${at + 1}`),
];

const flagHeadings = (letter: Letter, at: number) => [
  ...optionHeadings(letter, at).flatMap((heading) => [`${heading} correct`, `${heading} is correct`]),
  ...[letter, at + 1].flatMap((label) => [
    `is correct ${label}`,
    `correct ${label}`,
    `is option ${label} correct`,
  ]),
];

/**
 * The accepted headings for each column of a questions table. If a table has two of them, the earlier wins.
 */
const OWN_COLUMNS = {
  question: ['question', 'question text', 'questions', 'question statement', 'stem', 'प्रश्न'],
  passage: ['passage', 'comprehension', 'common data', 'गद्यांश'],
  answer: [
    'answer',
    'correct answer',
    'correct option',
    'answers',
    'correct',
    'key',
    'key/range',
    'answer key',
    'final key',
    'ans',
    'correct answers',
    'correct options',
    'correct choice',
    'correct ans',
    'right answer',
    'right option',
    'उत्तर',
    'सही उत्तर',
  ],
  solution: ['solution', 'explanation', 'solutions', 'हल', 'व्याख्या'],
  marks: ['marks', 'mark', 'positive marks', 'max marks', 'अंक'],
  negativeMarks: ['negative marks', 'negative mark', 'negative marking', 'negative', 'neg marks', 'penalty'],
  level: ['level'],
  chapter: ['chapter', 'chapter name'],
  kind: ['kind', 'type', 'question type', 'q type'],
  section: ['section', 'section name'],
  subject: ['subject', 'subject name'],
  topic: ['topic', 'topic name'],
  year: ['year', 'exam year'],
  difficulty: ['difficulty', 'difficulty level'],
  source: ['source'],
  tags: ['tags', 'tag'],
  id: ['id', 'question id'],
  examOnly: ['exam only'],
  format: ['format', 'text format'],
  solutionFormat: ['solution format'],
  passageFormat: ['passage format'],
  caseSensitive: ['case sensitive', 'match case'],
  keepOrder: ['keep order'],
  ...(Object.fromEntries(
    LETTERS.flatMap((letter, at) => [
      [letter, [letter, ...optionHeadings(letter, at)]],
      [flagColumn(letter), flagHeadings(letter, at)],
      [matchColumn(letter), [`match ${letter}`, `${letter} match`, `match ${at + 1}`]],
    ]),
  ) as Record<Letter | `${Letter}${'Correct' | 'Match'}`, string[]>),
};

export const TRANSLATABLE = [
  'question',
  'passage',
  'solution',
  ...LETTERS,
  ...LETTERS.map(matchColumn),
] as const;

export type Translatable = (typeof TRANSLATABLE)[number];

export const translatedColumn = <Of extends Translatable>(column: Of) => `${column}Translated` as const;

/** `pairColumns` gives a translated column this heading, whatever the table calls it. */
export const translatedHeading = (column: Translatable) => `${OWN_COLUMNS[column][0]} translation`;

export const COLUMNS = {
  ...OWN_COLUMNS,
  translationLanguage: ['translation language'],
  ...(Object.fromEntries(
    TRANSLATABLE.map((column) => [translatedColumn(column), [translatedHeading(column)]]),
  ) as Record<`${Translatable}Translated`, string[]>),
};

export type Column = keyof typeof COLUMNS;
