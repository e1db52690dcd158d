import { describe, expect, it } from 'vitest';
import { readQuestions } from '.';

const read = (text, name = 'bank.csv') => readQuestions(Buffer.from(text), name);

/** Each question as its kind and its key. */
const keys = ({ questions }) =>
  questions.map(({ kind, options, range }) => [
    kind,
    range ?? options.flatMap(({ text, correct }) => (correct ? text : [])),
  ]);

const lines = ({ problems }) => problems.map(({ line }) => line);

describe('a table', () => {
  it.each([
    ['b', ['single', ['two']]],
    ['Option (B)', ['single', ['two']]],
    ['two', ['single', ['two']]],
    ['A, C', ['multiple', ['one', 'three']]],
    ['a and c', ['multiple', ['one', 'three']]],
    ['AC', ['multiple', ['one', 'three']]],
  ])('takes the answer %s', async (answer, key) => {
    expect(
      keys(await read(`Answer;Option A;Option B;Option C;Question\n${answer};one;two;three;Which?`)),
    ).toEqual([key]);
  });

  it.each([
    ['4.5', [4.5, 4.5]],
    ['4,5', [4.5, 4.5]],
    ['0', [0, 0]],
    ['4.4 to 4.6', [4.4, 4.6]],
    ['−5 – −3', [-5, -3]],
    ['1..2', [1, 2]],
    ['0.3 ± 0.1', [0.2, 0.4]],
    ['1,00,000', [100_000, 100_000]],
    ['1E-3', [0.001, 0.001]],
  ])('takes the number %s', async (answer, range) => {
    expect(keys(await read(`question;answer\nHow much?;${answer}`))).toEqual([['numeric', range]]);
  });

  it.each([
    ['Q;;;1,234', 'could be read in two ways'],
    ['Q;;;6 to 4', 'runs backwards'],
    ['Q;;;Paris', 'is not a number'],
    ['Q;;;1e999', 'too large'],
    ['Q;;;', 'essay'],
    ['Q;x;y;C', 'option C'],
    ['Q;2;1;1', 'could be an option'],
    ['Q;x;y;z', 'does not clearly name'],
    ['Q;x;;A', '2 to 10 options'],
    ['Q;x;x;A', 'Two options read'],
    [';x;y;A', 'no text'],
    [`${'Q'.repeat(10_001)};x;y;A`, 'over the limit'],
  ])('reports a bad row with its line, and keeps the rest (%#)', async (row, message) => {
    const found = await read(`question;a;b;answer\nFirst;x;y;A\n${row}\nLast;;;2`);
    expect(found.problems).toEqual([{ line: 3, message: expect.stringContaining(message) }]);
    expect(found.questions.map(({ text }) => text)).toEqual(['First', 'Last']);
  });

  it('reads the optional columns, and warns of a repeat', async () => {
    const found = await read(
      'question,a,b,answer,marks,level,kind,solution\nQ,x,y,A,2.0E+00,L1,MSQ,Why\nQ,y,x,B',
    );
    expect(found.questions[0]).toMatchObject({ kind: 'multiple', marks: 2, level: 1, solution: 'Why' });
    expect(found.warnings).toMatchObject([{ line: 3 }]);
  });
});

describe('GIFT', () => {
  it('gives each kind that we have, from a .txt file too', async () => {
    const text = [
      '// A comment\n$CATEGORY: top\n::T:: One? {~no =yes#Because\n\n~%50%half}',
      'Two? {~%50%x ~%50%y ~%-100%z}',
      'Ice is hot. {F}',
      'Root. {#1.41:0.01}.',
      'Year? {#=%50%1947:2 =1947:0}',
    ].join('\n\n');
    const found = await read(text, 'export.txt');
    expect(keys(found)).toEqual([
      ['single', ['yes']],
      ['multiple', ['x', 'y']],
      ['single', ['False']],
      ['numeric', [1.4, 1.42]],
      ['numeric', [1947, 1947]],
    ]);
    expect(found.questions[0]).toMatchObject({ text: 'One?', solution: 'Because', line: 3 });
    expect(found.questions[3].text).toBe('Root.');
  });

  it('names each kind that we lack, and reads on after a broken question', async () => {
    const found = await read('Discuss. {}\n\nOpen {=a ~b\n\nGood? {T}', 'a.gift');
    expect(found.problems.map(({ line, message }) => `${line} ${message.slice(0, 5)}`)).toEqual([
      '1 Essay',
      '3 This ',
    ]);
    expect(found.questions).toMatchObject([{ text: 'Good?' }]);
  });

  it('turns HTML into Markdown, and leaves TeX alone', async () => {
    const { questions } = await read(
      String.raw`[html]<p>Is <b>\(a_1\)</b> &lt; 2?<script>x</script></p>{T}`,
      'a.gift',
    );
    expect(questions[0].text).toBe(String.raw`Is **\(a_1\)** < 2?`);
  });
});

it.each(['a.csv', 'a.gift', 'a.txt'])('refuses an empty %s', async (name) => {
  expect(lines(await read('\n', name))).toEqual([1]);
});
