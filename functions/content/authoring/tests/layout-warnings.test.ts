import { expect, it } from 'vitest';
import { findLayoutWarnings } from './layout-warnings';

const tableOf = (cells) => `<table><tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr></table>`;
const terms = (count) => Array.from({ length: count }, (_, at) => `x_${at}`).join(' + ');

it.each([
  ['a narrow table', tableOf(['Process', 'Arrival time', 'Burst']), 'yes', []],
  ['a table of long sentences', tableOf(['it wraps at every one of its spaces '.repeat(5), 'b']), 'yes', []],
  [
    'a table of twelve columns',
    tableOf(Array.from({ length: 12 }, () => '10')),
    'yes',
    [/table in the question/],
  ],
  ['a long sum, which wraps', `$${terms(30)}$`, 'yes', []],
  ['a long set, which wraps', `$\\{ ${terms(30)} \\}$`, 'yes', []],
  ['a long fraction', `$\\frac{${terms(12)}}{2}$`, 'yes', [/formula .* too wide/]],
  ['a tall matrix', `$\\begin{pmatrix}${'1 & 2 \\\\'.repeat(20)}\\end{pmatrix}$`, 'yes', []],
  ['an option that is a picture', 'Which?', '<img src="/figure/a.webp">', []],
  ['an option of spaces', 'Which?', '<p>&nbsp;&#8203;</p>', [/Nothing shows in option A/]],
  ['an option that is an empty formula', 'Which?', '\\(\\quad\\)', [/Nothing shows in option A/]],
])('judges %s', (_, text, option, expected) => {
  const options = [
    { text: option, correct: true },
    { text: 'no', correct: false },
  ];
  expect(findLayoutWarnings({ kind: 'single', format: 'html', text, options })).toEqual(
    expected.map((words) => expect.stringMatching(words)),
  );
});
