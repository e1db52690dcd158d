import { expect, it } from 'vitest';
import { seeded } from '../../../test/bench/report';
import { analyseAnswers, sumsOfOne } from './item-analysis';

const answer = (label, key, more) => ({
  outcome: label === key ? 'right' : 'wrong',
  label,
  mistakes: label === key ? [] : [label],
  ...sumsOfOne(more),
});

/** The abler a student, the likelier they are to know that A is right. The others guess. */
const classOf = (random, size, key) =>
  Array.from({ length: size }, () => {
    const ability = random();
    return answer(random() < ability ? 'A' : 'ABCD'[Math.floor(4 * random())], key, { ability });
  });

it('gives the correlation of a right answer with ability', () => {
  const abilities = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];
  const answers = abilities.map((ability, at) =>
    answer(at % 3 === 0 || at > 6 ? 'A' : 'B', 'A', { ability, time: at * 10_000 }),
  );

  expect(analyseAnswers(answers)).toEqual({
    right: 6,
    wrong: 4,
    left: 0,
    commonestWrong: { answer: 'B', count: 4 },
    seconds: 50,
    discrimination: 0.43,
  });
  expect(analyseAnswers(answers.slice(1)).discrimination).toBeUndefined();
});

it('flags nearly every wrong key in classes of 40, and hardly a right one', () => {
  const random = seeded(20);
  const flagged = (key) =>
    Array.from({ length: 200 }, () => analyseAnswers(classOf(random, 40, key))).filter(
      ({ likelyKey }) => likelyKey,
    ).length;

  expect(flagged('B')).toBeGreaterThan(190);
  expect(flagged('A')).toBeLessThan(3);
});

it('does not flag a trap that only the weaker students fall into', () => {
  const answers = Array.from({ length: 30 }, (_, at) =>
    answer(at < 22 ? 'B' : 'A', 'A', { ability: at / 30 }),
  );
  expect(analyseAnswers(answers).likelyKey).toBeUndefined();
});
