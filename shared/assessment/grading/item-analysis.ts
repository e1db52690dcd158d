import { groupBy } from '../../group-by';
import { sumOf } from '../../sum';
import { SECOND } from '../../time';
import { describeAnswer, judgeStoredAnswer, mistakesIn } from '../questions/answering';
import type { QuestionContent, StoredAnswer } from '../questions/kinds/rules';
import type { Outcome } from './marking';
import type { QuestionStatistics } from './staff-api';

/** With fewer answers than this, chance alone would flag good questions. */
const MIN_ANSWERS = 10;

/** Sums over some answers. They add up, so quizzes and practice are counted apart and reported together. */
export interface AnswerSums {
  count: number;
  /** How many were timed, and their milliseconds. */
  timed: number;
  time: number;
  /** How many came from a student whose ability is known, and the sums of those abilities and of their squares. */
  rated: number;
  ability: number;
  abilitySquared: number;
}

/** Those who gave one answer to a question. */
export interface AnswerGroup extends AnswerSums {
  outcome: Outcome;
  /** The answer in words. Absent for a mix of rare answers. */
  label?: string;
  /** What is wrong in it: the wrong options that it ticks, or else its label. */
  mistakes: string[];
}

export const SUM_NAMES = ['count', 'timed', 'time', 'rated', 'ability', 'abilitySquared'] as const;

/** `ability` is the student's share right in other questions, from 0 to 1. */
export const sumsOfOne = ({ time, ability }: { time?: number; ability?: number }): AnswerSums => ({
  count: 1,
  timed: time ? 1 : 0,
  time: time ?? 0,
  rated: ability === undefined ? 0 : 1,
  ability: ability ?? 0,
  abilitySquared: (ability ?? 0) ** 2,
});

/** Without an `answer`, the group is a mix of rare wrong answers. */
export function groupOf(
  question: QuestionContent,
  answer: StoredAnswer | undefined,
  sums: AnswerSums,
): AnswerGroup {
  if (answer === undefined)
    return { ...sums, outcome: question.marksToAll ? 'right' : 'wrong', mistakes: [] };
  const outcome = judgeStoredAnswer(question, answer);
  return {
    ...sums,
    outcome,
    label: describeAnswer(question, answer),
    mistakes: outcome === 'wrong' ? mistakesIn(question, answer) : [],
  };
}

const addSums = (all: AnswerSums[]) =>
  Object.fromEntries(SUM_NAMES.map((name) => [name, sumOf(all, (each) => each[name])])) as Record<
    keyof AnswerSums,
    number
  >;

const meanAbility = ({ ability, rated }: AnswerSums) => ability / rated;

/** The point-biserial correlation between answering rightly and ability. */
function discriminationOf(all: AnswerSums, right: AnswerSums) {
  const variance = all.abilitySquared / all.rated - meanAbility(all) ** 2;
  const share = right.rated / all.rated;
  if (all.rated < MIN_ANSWERS || variance < 1e-9 || share === 0 || share === 1) return undefined;
  const correlation =
    ((meanAbility(right) - meanAbility(all)) / Math.sqrt(variance)) * Math.sqrt(share / (1 - share));
  return Math.round(100 * correlation) / 100;
}

/** A hard question's trap also draws more students than the key, but it draws the weaker ones. */
function likelyKeyOf(wrong: AnswerGroup[], right: AnswerSums) {
  const [rival] = [
    ...groupBy(
      wrong.filter(({ label }) => label),
      ({ label = '' }) => label,
    ),
  ]
    .map(([label, groups]) => ({ label, ...addSums(groups) }))
    .toSorted((a, b) => b.count - a.count);
  if (!rival || rival.count <= right.count || rival.count + right.count < MIN_ANSWERS) return undefined;
  const isComparable = rival.rated > 0 && right.rated > 0;
  const isSuspect = isComparable ? meanAbility(rival) >= meanAbility(right) : rival.count >= 3 * right.count;
  return isSuspect ? rival.label : undefined;
}

export function analyseAnswers(groups: AnswerGroup[]): QuestionStatistics {
  const having = (outcome: Outcome) => groups.filter((group) => group.outcome === outcome);
  const all = addSums(groups);
  const right = addSums(having('right'));
  const wrong = having('wrong');
  const mistakes = new Map<string, number>();
  for (const { mistakes: own, count } of wrong)
    for (const mistake of own) mistakes.set(mistake, (mistakes.get(mistake) ?? 0) + count);
  const [commonest] = [...mistakes].toSorted(([, a], [, b]) => b - a);
  return {
    right: right.count,
    wrong: addSums(wrong).count,
    left: addSums(having('left')).count,
    commonestWrong: commonest && { answer: commonest[0], count: commonest[1] },
    seconds: all.timed > 0 ? Math.round(all.time / all.timed / SECOND) : undefined,
    discrimination: discriminationOf(all, right),
    likelyKey: likelyKeyOf(wrong, right),
  };
}

export function discriminationName(discrimination: number) {
  if (discrimination < 0) return 'Backwards';
  if (discrimination < 0.2) return 'Poorly';
  return discrimination < 0.3 ? 'Fairly' : 'Well';
}
