import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { toMarks } from '../grading/marking';
import { distributionOf } from './distribution';
import { layOutPaper } from './paper';
import { defaultSettings } from './presets';
import { buildRankTable, gateScaleOf, gateScoreOf, rankKeyMaker, standingOf } from './ranking';
import { markPaper, scoreOfVerdicts, tally } from './verdicts';

const times = (count, make) => Array.from({ length: count }, (_, at) => make(at));

const choice = (kind, correct, more) => ({
  kind,
  text: 'Which?',
  options: times(4, (at) => ({ text: `Option ${at}`, correct: correct.includes(at) })),
  ...more,
});

function marksFor(questions, answers, settings) {
  const paper = layOutPaper(questions, settings);
  const responses = paper.questions.map(({ question, index }) => ({ question, answer: answers[index] }));
  const { parts, maxParts } = scoreOfVerdicts(paper, markPaper(paper, responses));
  return [toMarks(parts), toMarks(maxParts)];
}

function lookUp(keys, key, isCounted) {
  const nearest = buildRankTable(keys).findLast(([each]) => each <= key);
  return standingOf(key, nearest, { candidates: keys.length, isCounted });
}

describe('marks', () => {
  it('follow GATE: twenty right of each value, and six and three wrong, make 56', () => {
    const questions = times(65, (at) => choice('single', [0], { marks: at < 30 ? 1 : 2 }));
    const answers = times(65, (at) => {
      const [place, wrongCount] = at < 30 ? [at, 6] : [at - 30, 3];
      return place < 20 ? [0] : place < 20 + wrongCount ? [1] : null;
    });
    expect(marksFor(questions, answers, defaultSettings('gate'))).toEqual([56, 100]);
  });

  it.each([
    [[0, 1, 2], 4],
    [[0, 2], 2],
    [[1], 1],
    [null, 0],
    [[0, 3], -2],
    [[0, 1, 2, 3], -2],
  ])('follow JEE Advanced: of A, B and C, choosing %j earns %d', (answer, marks) => {
    expect(marksFor([choice('multiple', [0, 1, 2])], [answer], defaultSettings('jee-advanced'))).toEqual([
      marks,
      4,
    ]);
  });

  it.each([
    ['the first two answers count', [[0], [1], [0], null], 3],
    ['marks to all fill a place that is left', [null, [0], null, null], 8],
    ['marks to all do not add a third', [[0], [0], null, null], 8],
  ])('in any two of four, %s', (_, answers, marks) => {
    const questions = [...times(3, () => choice('single', [0])), choice('single', [], { marksToAll: true })];
    const settings = { ...defaultSettings('jee-main'), sections: [{ name: 'general', answerAny: 2 }] };
    expect(marksFor(questions, answers, settings)).toEqual([marks, 8]);
  });
});

describe('ranks', () => {
  it('match the worked example', () => {
    const paper = layOutPaper(
      times(200, () => ({ kind: 'single' })),
      {
        ...defaultSettings('plain'),
        marking: { single: { marks: 1, penalty: 1 } },
      },
    );
    const keys = [200, 180, 180, 150, 90, -4]
      .map((marks) => (marks > 0 ? 'r' : 'w').repeat(Math.abs(marks)).padEnd(200, 'l'))
      .map(rankKeyMaker(paper, []));
    const standings = keys.map((key) => lookUp(keys, key, true));
    expect(standings.map(({ rank }) => rank)).toEqual([1, 2, 2, 4, 5, 6]);
    expect(standings.map(({ percentile }) => percentile)).toEqual([
      100, 83.3333333, 83.3333333, 50, 33.3333333, 16.6666667,
    ]);
  });

  const SUBJECTS = {
    gate: [],
    'jee-main': [['Mathematics'], ['Physics'], ['Chemistry']],
    neet: [['Botany', 'Zoology'], ['Chemistry'], ['Physics']],
  };

  /** The published rules, compared directly. Negative if `a` is ahead. */
  function plainOrder(pattern, sections) {
    const count = (verdicts, letter, names) =>
      sections.filter((name, at) => verdicts[at] === letter && (!names || names.includes(name))).length;
    const marks = (verdicts, names) =>
      (pattern === 'gate' ? 3 : 4) * count(verdicts, 'r', names) - count(verdicts, 'w', names);
    const ratio = (verdicts, names) =>
      count(verdicts, 'w', names) && count(verdicts, 'w', names) / count(verdicts, 'r', names);
    const scopes = [undefined, ...SUBJECTS[pattern]];
    const measures = [
      ...scopes.map((names) => (verdicts) => -marks(verdicts, names)),
      ...(pattern === 'gate' ? [] : scopes.map((names) => (verdicts) => ratio(verdicts, names))),
    ];
    const compare = (a, b) => {
      const measure = measures.find((each) => each(a) !== each(b));
      return measure ? Math.sign(measure(a) - measure(b)) : 0;
    };
    return { compare, marks };
  }

  it.each(Object.keys(SUBJECTS))('agree with a plain sort under %s, also for a later sitting', (pattern) => {
    const sections = [...new Set([...SUBJECTS[pattern].flat(), 'Physics'])].flatMap((name) =>
      times(5, () => name),
    );
    const settings = defaultSettings(pattern);
    const paper = layOutPaper(
      sections.map((section) => ({ kind: 'single', section })),
      settings,
    );
    const keyOf = rankKeyMaker(paper, settings.tieBreaks);
    const { compare, marks } = plainOrder(pattern, sections);
    // Few different sections, several with equal marks, so that every tie rule is reached.
    const section = fc.constantFrom('lllll', 'rwwww', 'rllll', 'rrwww', 'wllll');
    const verdicts = fc
      .array(section, { minLength: sections.length / 5, maxLength: sections.length / 5 })
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(fc.array(verdicts, { maxLength: 40, size: 'max' }), verdicts, (candidates, later) => {
        const expected = (one, all) => ({
          rank: 1 + all.toSorted(compare).findIndex((other) => compare(other, one) === 0),
          candidates: all.length,
          percentile: Number(
            ((100 * all.filter((other) => marks(other) <= marks(one)).length) / all.length).toFixed(7),
          ),
        });
        const keys = candidates.map(keyOf);
        expect(keys.map((key) => lookUp(keys, key, true))).toEqual(
          candidates.map((one) => expected(one, candidates)),
        );
        expect(lookUp(keys, keyOf(later), false)).toEqual(expected(later, [...candidates, later]));
        expect(tally(paper, later).parts).toBe(marks(later) * (pattern === 'gate' ? 100 : 300));
      }),
      { seed: 21, numRuns: 25 },
    );
  });
});

it('gives the GATE score of the worked example, and none where the scale is upside down', () => {
  expect(gateScoreOf(56, { qualifying: 30, top: 80 })).toBe(636);
  const marks = [...times(10, () => 80), ...times(990, () => 10)];
  expect(gateScaleOf(marks, 100)).toEqual({ qualifying: 25, top: 80 });
  expect(gateScoreOf(60, gateScaleOf([60, 40], 100))).toBeUndefined();
});

it('puts every mark in the one band that holds it', () => {
  const paper = fc
    .integer({ min: 1, max: 1200 })
    .chain((total) =>
      fc.tuple(
        fc.constant(total),
        fc.array(fc.integer({ min: -total, max: 3 * total }).map((thirds) => toMarks(100 * thirds))),
      ),
    );
  fc.assert(
    fc.property(paper, ([total, marks]) => {
      const bands = distributionOf(marks, total);
      const holds = ({ from, to }) =>
        marks.filter((each) => each >= from && (each < to || (each === to && to === total))).length;
      expect(bands.map(({ count }) => count)).toEqual(bands.map(holds));
      expect(bands.reduce((sum, { count }) => sum + count, 0)).toBe(marks.length);
      expect(bands.length).toBeLessThanOrEqual(27);
    }),
    { seed: 21 },
  );
});
