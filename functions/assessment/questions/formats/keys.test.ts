import { stringify } from 'csv-stringify/sync';
import { describe, expect, it } from 'vitest';
import { describeKey } from '#shared/assessment/questions/answering';
import { workbook } from '#test/workbook';
import { readQuestions } from '.';

async function read(content, name = 'bank.csv') {
  const { questions, problems, warnings } = await readQuestions(Buffer.from(content), name);
  const said = (findings) => findings.map(({ line, message }) => `${line}: ${message}`);
  return { questions, keys: questions.map(describeKey), problems: said(problems), warnings: said(warnings) };
}

const HEADER = ['question', 'a', 'b', 'c', 'd', 'answer'];
const withAnswer = (answer, options = ['Queue', 'Stack', 'Tree', 'Heap']) =>
  read(stringify([HEADER, ['Which?', ...options, answer]]));

it.each([
  ['2', 'single', 'B'],
  ['Option1', 'single', 'A'],
  ['(3)', 'single', 'C'],
  ['C) Tree', 'single', 'C'],
  ['stack', 'single', 'B'],
  ['A;C', 'multiple', 'A, C'],
  ['1, 3', 'multiple', 'A, C'],
  ['A OR C', 'single', 'A or C'],
  ['A;B;D OR A;B', 'multiple', 'A, B, D or A, B'],
  ['MTA', 'single', 'Marks to all'],
])('takes %s among options', async (answer, kind, key) => {
  expect(await withAnswer(answer)).toMatchObject({ questions: [{ kind }], keys: [key], warnings: [] });
});

it.each([
  ['True', 'A'],
  ['6.3×10^-7', '6.3e-7'],
  ['6.3 x 10⁻⁷', '6.3e-7'],
  ['6.02 × 10^23', '6.02e+23'],
  ['– 2 to – 1', '-2 to -1'],
  ['-0.61 to -0.57 OR 0.57 to 0.61', '-0.61 to -0.57 or 0.57 to 0.61'],
  ['MTA', 'Marks to all'],
])('takes %s without options', async (answer, key) => {
  expect(await withAnswer(answer, ['', '', '', ''])).toMatchObject({ keys: [key], warnings: [] });
});

it.each([
  ['C) Heap', 'names option C, which reads "Tree"'],
  ['0', 'options count from 1'],
  ['5', 'names option 5'],
])('refuses %s', async (answer, message) => {
  expect((await withAnswer(answer)).problems).toEqual([expect.stringContaining(message)]);
});

describe('an answer that is both a letter and an option', () => {
  const DOUBTFUL = 'question,a,b,c,answer\nOldest?,C,Java,Python,C';

  it('is a problem that names both readings', async () => {
    expect((await read(DOUBTFUL)).problems).toEqual([
      expect.stringContaining('a letter (option C: "Python") or an option\'s text (option A: "C")'),
    ]);
  });

  it.each([
    ['B', 'C'],
    ['Go', 'A'],
  ])('is settled, with a warning, by another row that answers %s', async (other, key) => {
    const { keys, warnings } = await read(`${DOUBTFUL}\nNewest?,Perl,Go,Lisp,${other}`);
    expect(keys).toEqual([key, 'B']);
    expect(warnings).toEqual([expect.stringMatching(`^2: .*option ${key} is taken as right`)]);
  });

  it('stays a problem when the other rows disagree', async () => {
    expect((await read(`${DOUBTFUL}\nQ,x,y,z,B\nR,x,y,z,y`)).problems).toHaveLength(1);
  });
});

it("reads an examiner's headings, and keeps what a question is filed under", async () => {
  const { questions } = await read(
    [
      'Q. No.,Section,Subject,Topic,Year,Level,Question,Option1,Option2,Key/Range,Mark,Negative Marks',
      '1,CS,Algorithms,Graphs,GATE 2019,Hard,Which?,x,y,B,2.5,-1/3',
    ].join('\n'),
  );
  expect(questions).toMatchObject([
    {
      section: 'CS',
      subject: 'Algorithms',
      topic: 'Graphs',
      year: 2019,
      difficulty: 'hard',
      marks: 2.5,
      negativeMarks: 1 / 3,
    },
  ]);
});

it('takes a flag beside each option for its key', async () => {
  const table =
    'Question,Option 1,Is Correct 1,Option 2,Is Correct 2,Option 3,Is Correct 3\nPrime?,2,1,4,0,5,yes\nNone?,x,0,y,0,,';
  expect(await read(table)).toMatchObject({
    keys: ['A, C'],
    problems: ['3: No option is marked as the right one.'],
  });
});

it("reads a workbook's options as they are shown, and reports a key that is shown as a percentage", async () => {
  const options = [
    [0.25, '0%'],
    [5, '0000'],
    [1500, '"₹"#,##0'],
    [1 / 3, '?/?'],
  ];
  const { questions, keys, problems } = await read(
    workbook([
      {
        1: HEADER,
        2: ['Which?', ...options, [0.25, '0%']],
        3: ['How much?', '', '', '', '', [1500, '"₹"#,##0']],
        4: ['What share?', '', '', '', '', [0.85, '0%']],
      },
    ]),
    'bank.xlsx',
  );
  expect(questions[0].options.map(({ text }) => text)).toEqual(['25%', '0005', '₹1,500', '1/3']);
  expect(keys).toEqual(['A', '1500']);
  expect(problems).toEqual([expect.stringContaining('4: The answer "85%" could mean 85 or 0.85')]);
});

it.each([
  ['Q {=x ~%50%y ~z}', 'A', 'Option B is worth 50%'],
  ['Q {=x ~%-25%y}', 'A', 'Option B is worth -25%'],
  ['Q {~%70%x ~%30%y ~z}', 'A, B', 'the weights (A 70%, B 30%) are not kept'],
  ['Q {#=1947:0 =%50%1947:2}', '1947', '1945 to 1949 is worth 50%'],
])('reports the GIFT weight of %s', async (gift, key, warning) => {
  expect(await read(gift, 'a.gift')).toMatchObject({
    keys: [key],
    warnings: [expect.stringContaining(warning)],
  });
});

it.each([
  ['(2,3)', ['(1, 2)', '(2, 3)', '(3, 4)', '(1, 4)']],
  ['1/2', ['1 / 2', '1 / 3', '1 / 4', '2 / 3']],
  ['ABD', ['A, B, D', 'B, C', 'A, C', 'A, D']],
  ['A, C', ['A and B only', 'A and C only', 'B only', 'D only']],
])('names both readings of %s, which an option spells in another way', async (answer, options) => {
  expect((await withAnswer(answer, options)).problems).toEqual([
    expect.stringContaining("or an option's text"),
  ]);
  expect((await withAnswer('Option A, C', options)).keys).toEqual(['A, C']);
});

it.each([
  [String.raw`Is $a \neq b$? {=x ~y}`, [expect.stringContaining(String.raw`Write \\neq.`)]],
  ['Which? {=C# ~Java}', [expect.stringContaining(String.raw`Write C\#.`)]],
  [String.raw`Is $a \\neq b$?\nu is {=C\# ~C#No}`, []],
])('warns of text that GIFT takes for its own marks in %s', async (text, warnings) => {
  expect(await read(text, 'a.gift')).toMatchObject({ problems: [], warnings });
});

it('does not take a word for letters', async () => {
  expect((await withAnswer('Ba', ['Na', 'Mg', 'K', 'Li'])).problems).toHaveLength(1);
  expect((await withAnswer('Ba', ['Na', 'Mg', 'Ba', 'Li'])).keys).toEqual(['C']);
});

it.each([
  [['Queue', 'Stack*', 'Tree', 'Heap'], 1],
  [['int', 'int *', 'char *', 'char'], 0],
])('warns of a star that only the right option has (%#)', async (options, count) => {
  expect((await withAnswer('B', options)).warnings).toHaveLength(count);
});
