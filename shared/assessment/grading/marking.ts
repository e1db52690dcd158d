import { msg } from '../../text/messages';

export const LEVELS = [1, 2] as const;
export const QUESTION_KINDS = ['single', 'multiple', 'numeric', 'short', 'matching', 'ordering'] as const;
export const MARKINGS = ['plain', 'negative', 'gate'] as const;
export const OUTCOMES = ['right', 'wrong', 'left'] as const;

export type Level = (typeof LEVELS)[number];
export type QuestionKind = (typeof QUESTION_KINDS)[number];
export type Marking = (typeof MARKINGS)[number];
export type Outcome = (typeof OUTCOMES)[number];

/** Marks are summed as integer parts, so that sums are exact: 0.33 is 99 parts, and a third is 100. */
export const PARTS_PER_MARK = 300;

const NEGATIVE_PENALTY = 99;

/** The share of a question's marks that a wrong answer loses, unless the question overrides it. */
const GATE_PENALTY: Record<QuestionKind, number> = {
  single: 1 / 3,
  multiple: 0,
  numeric: 0,
  short: 0,
  matching: 0,
  ordering: 0,
};

export const MARKING_RULES: Record<Marking, string[]> = {
  plain: [msg('Each question carries 1 mark.'), msg('There is no negative marking.')],
  negative: [msg('Each question carries 2 marks.'), msg('0.33 marks are deducted for each wrong answer.')],
  gate: [
    msg('Each question shows its marks, and what a wrong answer loses.'),
    msg(
      'Unless it says otherwise, a wrong single-choice answer loses a third of its marks, as in GATE, and other kinds lose nothing.',
    ),
  ],
};

interface Weighted {
  kind: QuestionKind;
  /** `marks` and `negativeMarks` apply only under GATE marking. */
  marks?: number;
  negativeMarks?: number;
  dropped?: boolean;
}

/** The correct options, or the minimum and maximum of a correct number. */
export type AnswerKey<Option> = { options: readonly Option[] } | { range: readonly [number, number] };

export function isAnswered(answer: readonly unknown[] | number | string | null | undefined) {
  if (typeof answer === 'string') return answer.trim() !== '';
  return typeof answer === 'number' || !!answer?.some((id) => id !== '');
}

/** There is no partial credit: exactly the correct options must be chosen. */
export function judgeAnswer<Option>(
  key: AnswerKey<Option>,
  answer?: readonly Option[] | number | null,
): Outcome {
  if (typeof answer === 'number') {
    return 'range' in key && key.range[0] <= answer && answer <= key.range[1] ? 'right' : 'wrong';
  }
  const chosen = new Set(answer);
  if (chosen.size === 0) return 'left';
  const matches =
    'options' in key && chosen.size === key.options.length && key.options.every((each) => chosen.has(each));
  return matches ? 'right' : 'wrong';
}

export const gatePenaltyOf = ({ kind, marks = 1, negativeMarks }: Weighted) =>
  negativeMarks ?? marks * GATE_PENALTY[kind];

/** What each outcome of a question adds, in parts. */
export function partsFor(marking: Marking, question: Weighted): Record<Outcome, number> {
  if (question.dropped) return { right: 0, wrong: 0, left: 0 };
  const [{ marks = 1 }, negativeMarks] = [question, gatePenaltyOf(question)];
  const right = Math.round(PARTS_PER_MARK * { plain: 1, negative: 2, gate: marks }[marking]);
  const lost = { plain: 0, negative: NEGATIVE_PENALTY, gate: Math.round(PARTS_PER_MARK * negativeMarks) }[
    marking
  ];
  return { right, wrong: 0 - lost, left: 0 };
}

export interface Score extends Record<Outcome, number> {
  parts: number;
  maxParts: number;
}

export function scoreOf(marking: Marking, questions: readonly (Weighted & { outcome: Outcome })[]) {
  const score: Score = { parts: 0, maxParts: 0, right: 0, wrong: 0, left: 0 };
  for (const question of questions.filter(({ dropped }) => !dropped)) {
    const parts = partsFor(marking, question);
    score.parts += parts[question.outcome];
    score.maxParts += parts.right;
    score[question.outcome]++;
  }
  return score;
}

/** To two decimals. */
export const toMarks = (parts: number) => Math.round((100 * parts) / PARTS_PER_MARK) / 100;

/** To two decimals, and 0 for negative marks. */
export const percentOf = ({ parts, maxParts }: Pick<Score, 'parts' | 'maxParts'>) =>
  parts <= 0 ? 0 : Math.round((10_000 * parts) / maxParts) / 100;
