import fc from 'fast-check';
import { expect, it } from 'vitest';
import { SELECTIONS } from '#shared/assessment/practice/rules';
import { countSelections, drawRows } from './draw';
import { buildIndex, emptySubject } from './topic-index';

const maybe = (...values) => fc.constantFrom(undefined, ...values);

const idAt = (at) => String(at).padStart(12, '0');

const questions = fc.array(
  fc.record({
    topic: maybe('Graphs', 'graphs', 'Trees'),
    year: maybe(2019, 2020, 2021),
    difficulty: maybe('Easy', 'Hard'),
    passageKey: maybe('p', 'q'),
    examOnly: maybe(undefined, true),
    outcome: maybe('right', 'wrong', 'left'),
    isBookmarked: fc.boolean(),
  }),
  { maxLength: 60, size: 'max' },
);

const requests = fc.record({
  topics: fc.subarray(['GRAPHS', 'Trees', '']),
  difficulties: fc.subarray(['easy', 'Hard']),
  fromYear: maybe(2020),
  toYear: maybe(2020),
  selection: fc.constantFrom(...SELECTIONS),
  count: fc.integer({ min: 1, max: 12 }),
});

function passes(row, { topics, difficulties, fromYear, toYear, selection }) {
  const among = (list, label = '') =>
    list.length === 0 || list.some((each) => each.toLowerCase() === label.toLowerCase());
  const wrong = ['wrong', 'left'].includes(row.outcome);
  return (
    !row.examOnly &&
    among(topics, row.topic) &&
    among(difficulties, row.difficulty) &&
    (!fromYear || row.year >= fromYear) &&
    (!toYear || row.year <= toYear) &&
    { all: true, unseen: !row.outcome, wrong, bookmarked: row.isBookmarked }[selection]
  );
}

it('counts and draws as a plain filter would, with each passage in one run', () => {
  fc.assert(
    fc.property(questions, requests, (given, request) => {
      const rows = given.map((each, at) => ({ ...each, id: idAt(at), subject: 'S', uses: [] }));
      const history = {
        outcomes: new Map(rows.filter(({ outcome }) => outcome).map(({ id, outcome }) => [id, outcome])),
        bookmarks: new Set(rows.filter(({ isBookmarked }) => isBookmarked).map(({ id }) => id)),
      };
      const subject = buildIndex(rows).get('s') ?? emptySubject('S');
      const expected = rows.filter((row) => passes(row, request));
      const drawn = drawRows(subject, request, history);

      expect(countSelections(subject, request, history)[request.selection]).toBe(expected.length);
      expect([drawn.length, new Set(drawn).size]).toEqual(
        Array(2).fill(Math.min(request.count, expected.length)),
      );
      expect(drawn.filter((row) => !expected.includes(row))).toEqual([]);
      const runs = drawn.map((row) => row.passageKey).filter((key, at, all) => key && key !== all[at - 1]);
      expect(runs).toEqual([...new Set(runs)]);
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('draws a passage whole, in its order', () => {
  const rows = Array.from({ length: 300 }, (_, at) => ({
    id: idAt(at),
    subject: 'S',
    uses: [],
    passageKey: `p${at % 100}`,
  }));
  const request = { topics: [], difficulties: [], selection: 'all', count: 3 };
  const drawn = drawRows(buildIndex(rows).get('s'), request, { outcomes: new Map(), bookmarks: new Set() });

  expect(drawn).toEqual(rows.filter(({ passageKey }) => passageKey === drawn[0].passageKey));
});
