import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judgeAnswer, MARKINGS, OUTCOMES, percentOf, QUESTION_KINDS, scoreOf, toMarks } from './marking';

const SEEDED = { seed: 4 };
const OPTIONS = [0, 1, 2, 3, 4];

const paper = fc.array(
  fc.record({
    kind: fc.constantFrom(...QUESTION_KINDS),
    marks: fc.constantFrom(1, 2),
    outcome: fc.constantFrom(...OUTCOMES),
  }),
  { minLength: 1, maxLength: 100, size: 'max' },
);

describe('an answer', () => {
  it('is right only as exactly the right options, in any order', () => {
    fc.assert(
      fc.property(
        fc.subarray(OPTIONS, { minLength: 1 }),
        fc.shuffledSubarray(OPTIONS, { minLength: 1 }),
        (options, chosen) => {
          const same = chosen.toSorted((a, b) => a - b).join() === options.join();
          expect(judgeAnswer({ options }, chosen)).toBe(same ? 'right' : 'wrong');
        },
      ),
      { ...SEEDED, numRuns: 500 },
    );
  });

  it.each([
    ['every option', OPTIONS, 'wrong'],
    ['no option', [], 'left'],
    ['nothing', null, 'left'],
    ['one right option twice', [1, 1], 'wrong'],
    ['a number', 1, 'wrong'],
  ])('of %s is %j: %s', (_, answer, outcome) => {
    expect(judgeAnswer({ options: [1, 3] }, answer)).toBe(outcome);
  });

  it('is right from one end of a range to the other, zero included', () => {
    const outcomes = [-0.001, 0, 0.25, 0.5, 0.501].map((number) => judgeAnswer({ range: [0, 0.5] }, number));
    expect(outcomes).toEqual(['wrong', 'right', 'right', 'right', 'wrong']);
  });
});

describe('a score', () => {
  it('follows the rule of each marking', () => {
    fc.assert(
      fc.property(paper, (questions) => {
        const [right, wrong] = ['right', 'wrong'].map((wanted) =>
          questions.filter(({ outcome }) => outcome === wanted),
        );
        const sum = (some) => some.reduce((total, { marks }) => total + marks, 0);
        const marks = MARKINGS.map((marking) => toMarks(scoreOf(marking, questions).parts));

        expect(marks[0]).toBe(right.length);
        expect(marks[1]).toBe((200 * right.length - 33 * wrong.length) / 100);
        expect(marks[2]).toBeCloseTo(sum(right) - sum(wrong.filter(({ kind }) => kind === 'single')) / 3, 2);
      }),
      SEEDED,
    );
  });

  it('is exact in any order, counts every question once and is between 0 and 100 percent', () => {
    fc.assert(
      fc.property(fc.constantFrom(...MARKINGS), paper, (marking, questions) => {
        const score = scoreOf(marking, questions);
        expect(scoreOf(marking, questions.toReversed())).toEqual(score);
        expect(score.right + score.wrong + score.left).toBe(questions.length);
        expect(percentOf(score)).toBeCloseTo(Math.max(0, (100 * score.parts) / score.maxParts), 1);
        expect(percentOf(score) === 100).toBe(score.right === questions.length);
      }),
      SEEDED,
    );
  });

  it('loses exactly one mark for three wrong one-mark choices under GATE marking', () => {
    const questions = ['right', 'wrong', 'wrong', 'wrong'].map((outcome) => ({ kind: 'single', outcome }));
    expect(scoreOf('gate', questions).parts).toBe(0);
  });
});
