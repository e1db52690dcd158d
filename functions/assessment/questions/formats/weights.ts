/** GIFT and Moodle weight each answer in percent. Partial credit is not supported, and is reported. */
import { letterAt } from '#shared/assessment/questions/keys';
import { quoted, Unreadable } from '../../../platform/file-problems';

const percent = (weight: number) => `${Math.round(weight * 100) / 100}%`;

/** Thirds are written as 33.33333. */
const isWhole = (weight: number) => Math.abs(weight - 100) < 1.01;

function oneOf(weights: number[]) {
  const right = weights.flatMap((weight, at) => (weight === 100 ? at : []));
  const warnings = weights.flatMap((weight, at) => {
    const given = `Option ${letterAt(at)} is worth ${percent(weight)}.`;
    if (weight < 0) return `${given} A wrong answer loses what the quiz's marking says instead.`;
    return weight > 0 && weight !== 100 ? `${given} There are no part marks, so it counts as wrong.` : [];
  });
  if (right.length === 0 && weights.some((weight) => weight > 0))
    throw new Unreadable('No option is worth 100%, and there are no part marks. Give the right one 100%.');
  return { kind: 'single' as const, answer: right.map((at) => ({ options: [at] })), warnings };
}

function allOf(weights: number[]) {
  const right = weights.flatMap((weight, at) => (weight > 0 ? at : []));
  const sum = right.reduce((total, at) => total + (weights[at] ?? 0), 0);
  const shares = right.map((at) => `${letterAt(at)} ${percent(weights[at] ?? 0)}`).join(', ');
  const rule = `There are no part marks, so the weights (${shares}) are not kept: the answer is ${right.map(letterAt).join(', ')} and no other option.`;
  const isExact = right.length === 1 && isWhole(sum);
  return {
    kind: 'multiple' as const,
    answer: [{ options: right }],
    warnings: isExact || right.length === 0 ? [] : [rule],
  };
}

export const keysByWeight = (weights: number[], { takesSeveral }: { takesSeveral: boolean }) =>
  takesSeveral ? allOf(weights) : oneOf(weights);

export function rangesByWeight(answers: { weight: number; range: [number, number] }[]) {
  const answer = answers.flatMap(({ weight, range }) => (weight === 100 ? { range } : []));
  if (answer.length === 0)
    throw new Unreadable('A numeric question needs an answer or a range that earns full marks.');
  const warnings = answers
    .filter(({ weight }) => weight !== 100 && weight !== 0)
    .map(
      ({ weight, range }) =>
        `The answer ${[...new Set(range)].join(' to ')} is worth ${percent(weight)}. There are no part marks, so only an answer worth 100% is right.`,
    );
  return { answer, warnings };
}

const WILDCARD = /(?<!\\)\*/;

/** An answer worth nothing is there only for its feedback. In Moodle, `*` stands for any text and `\*` for a star. */
export function spellingsByWeight(answers: { weight: number; text: string }[]) {
  const credited = answers.filter(({ weight }) => weight > 0);
  const wild = credited.find(({ weight, text }) => weight === 100 && WILDCARD.test(text));
  if (wild) {
    throw new Unreadable(
      `The answer ${quoted(wild.text)} has a wildcard, and only listed spellings can be right. List them, or write \\* for a star.`,
    );
  }
  const spellings = credited.flatMap(({ weight, text }) =>
    weight === 100 ? text.replaceAll('\\*', '*') : [],
  );
  if (spellings.length === 0)
    throw new Unreadable('A short-answer question needs an answer that earns full marks.');
  const warnings = credited
    .filter(({ weight }) => weight !== 100)
    .map(
      ({ weight, text }) =>
        `The answer ${quoted(text)} is worth ${percent(weight)}. There are no part marks, so it counts as wrong.`,
    );
  return { kind: 'short' as const, options: [], answer: { spellings }, warnings };
}
