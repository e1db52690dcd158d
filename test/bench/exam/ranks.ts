import { sum } from '../table/units';

export const SECTIONS = ['Mathematics', 'Physics', 'Chemistry'];

/** JEE Main's marks and tie rules, from the answers that were acknowledged. Less is better. */
function measuresOf({ acknowledged }) {
  const all = [...acknowledged.values()];
  const scopes = [all, ...SECTIONS.map((name) => all.filter(({ section }) => section === name))];
  const count = (answers, isRight) => answers.filter((each) => each.isRight === isRight).length;
  return [
    ...scopes.map((answers) => -sum(answers, ({ marks }) => marks)),
    ...scopes.map((answers) => count(answers, false) / count(answers, true)),
  ];
}

const compare = (a, b) => a.map((measure, at) => measure - b[at]).find(Boolean) ?? 0;

/** By a plain sort: each student's marks, rank and percentile. */
export function expectedStandings(students) {
  const sorted = students.map((student) => ({ student, measures: measuresOf(student) }));
  sorted.sort((a, b) => compare(a.measures, b.measures));
  return new Map(
    sorted.map(({ student, measures }) => {
      const atMost = sorted.filter((other) => other.measures[0] >= measures[0]).length;
      const standing = {
        marks: 0 - measures[0],
        rank: 1 + sorted.findIndex((other) => compare(other.measures, measures) === 0),
        candidates: sorted.length,
        percentile: Number(((100 * atMost) / sorted.length).toFixed(7)),
      };
      return [student, standing];
    }),
  );
}

/** Returns a function that names the checks which a candidate's items and result fail. */
export function candidateFaults(expected, shown, listed) {
  return (student, items) => {
    const isOnce = (type) => items.filter((item) => item.type === type).length === 1;
    const agrees = (result, fields) =>
      fields.every((field) => result?.[field] === expected.get(student)[field]);
    const rows = listed.filter(({ userId }) => userId === student.id);
    const checks = {
      result: agrees(shown.get(student), ['marks', 'rank', 'candidates', 'percentile']),
      "staff's list": rows.length === 1 && agrees(rows[0], ['marks', 'rank', 'percentile']),
      secrecy: student.results.every((reply) => !('marks' in reply)),
      ...Object.fromEntries(
        ['attempt', 'rosterRow', 'notification', 'deck'].map((type) => [type, isOnce(type)]),
      ),
    };
    return Object.keys(checks).filter((name) => !checks[name]);
  };
}
