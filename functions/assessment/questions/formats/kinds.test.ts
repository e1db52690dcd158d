import { stringify } from 'csv-stringify/sync';
import { describe, expect, it } from 'vitest';
import { readQuestions } from '.';

const read = (text, name) => readQuestions(Buffer.from(text), name);
const said = (findings) => findings.map(({ message }) => message).join('\n');

const pairs = (...texts) => texts.map((text) => ({ left: text.split('=')[0], right: text.split('=')[1] }));

describe('a table', () => {
  const readRows = (...rows) =>
    read(
      stringify(
        rows.map((row, n) => ({ question: `Q${n}`, answer: '', ...row })),
        { header: true, columns: [...new Set(['question', 'answer', ...rows.flatMap(Object.keys)])] },
      ),
      'a.csv',
    );

  it.each([
    [
      { kind: 'Short answer', answer: 'no one OR nobody\n4' },
      { kind: 'short', spellings: ['no one', 'nobody', '4'] },
    ],
    [
      { kind: 'short', answer: '"A OR B"', 'Case sensitive': 'yes' },
      { spellings: ['A OR B'], caseSensitive: true },
    ],
    [
      { kind: 'short', answer: 'True' },
      { kind: 'short', spellings: ['True'] },
    ],
    [
      { kind: 'short', answer: 'Marks to all' },
      { kind: 'short', marksToAll: true },
    ],
    [
      { a: 'p->x', match_a: '1', b: 'q', match_b: '2', match_c: '3' },
      { kind: 'matching', pairs: pairs('p->x=1', 'q=2'), spareChoices: ['3'] },
    ],
    [
      { kind: 'matching', a: 'p -> 1', b: 'q → 2', c: '-> 3' },
      { pairs: pairs('p=1', 'q=2'), spareChoices: ['3'] },
    ],
    [{ kind: 'Match the following', a: 'P -> 1', b: 'P -> 2', answer: 'B' }, { kind: 'single' }],
    [
      { kind: 'ordering', a: 'x', b: 'y', c: 'z' },
      { kind: 'ordering', items: ['x', 'y', 'z'] },
    ],
    [{ kind: 'ordering', a: 'x', b: 'y', c: 'z', answer: 'C, A, B' }, { items: ['z', 'x', 'y'] }],
  ])('reads %j', async (row, expected) => {
    expect(await readRows(row)).toMatchObject({ questions: [expected], problems: [], warnings: [] });
  });

  it.each([
    [{ kind: 'short' }, 'at least one right spelling'],
    [{ kind: 'short', a: 'x', b: 'y', answer: 'x' }, 'has no options'],
    [{ a: 'p', match_a: '1', b: 'q' }, '"q" has no match'],
    [{ a: 'p', match_a: '1', b: 'p', match_b: '2' }, 'Two items read "p"'],
    [{ a: 'p', match_a: '1', b: 'q', match_b: '2', answer: 'A-2, B-1' }, 'leave the answer empty'],
    [{ kind: 'matching', a: 'p -> q -> r', b: 'x -> y' }, 'one arrow'],
    [{ kind: 'ordering', a: 'x', b: 'y', c: 'z', answer: 'A, B, B' }, 'each item once'],
    [{ answer: '1', passage: 'Same' }, 'the row above has none'],
  ])('refuses %j', async (row, message) => {
    expect(said((await readRows(row)).problems)).toContain(message);
  });

  it.each(['Delhi, New Delhi', 'MTA'])(
    'takes the short answer %j as it is, with a warning',
    async (answer) => {
      expect(await readRows({ kind: 'short', answer })).toMatchObject({
        questions: [{ spellings: [answer] }],
        warnings: [{}],
      });
    },
  );

  it('gives a group one passage, whatever the formats of its questions', async () => {
    const { questions } = await readRows(
      { passage: '<p>A <b>tale</b></p>', answer: '1' },
      { passage: 'same', question: '<p>x<sub>1</sub>?</p>', answer: '2' },
      { answer: '3' },
    );
    expect(questions.map(({ passage }) => passage)).toEqual(['A **tale**', 'A **tale**', undefined]);
  });
});

describe('GIFT', () => {
  it('gives short answers and matching', async () => {
    expect(
      await read('The {=sun#Yes =Sol =%0%*#No} shines.\n\nPair. {=a -> 1 =b -> 2 = -> 3}', 'a.gift'),
    ).toMatchObject({
      questions: [
        { kind: 'short', text: 'The _____ shines.', spellings: ['sun', 'Sol'], solution: 'Yes' },
        { kind: 'matching', pairs: pairs('a=1', 'b=2'), spareChoices: ['3'] },
      ],
      problems: [],
      warnings: [],
    });
  });

  it.each([
    ['Say. {=hel*}', 'problems', 'wildcard'],
    ['Say. {=%50%hi}', 'problems', 'full marks'],
    ['Say. {=hello =%50%hi}', 'warnings', '"hi" is worth 50%'],
    ['What does f() {return 1} do?', 'warnings', 'taken as the answer'],
  ])('reports %j', async (text, findings, message) => {
    expect(said((await read(text, 'a.gift'))[findings])).toContain(message);
  });
});

describe('Moodle XML', () => {
  const readOne = (type, body, text = 'Q') =>
    read(
      `<quiz><question type="${type}"><questiontext format="html"><text><![CDATA[<p>${text}</p>]]></text></questiontext>${body}</question></quiz>`,
      'a.xml',
    );
  const answer = (text, fraction = 0) => `<answer fraction="${fraction}"><text>${text}</text></answer>`;
  const pair = (left, right) =>
    `<subquestion format="html"><text>${left}</text><answer><text>${right}</text></answer></subquestion>`;

  it.each([
    [
      'shortanswer',
      `<usecase>1</usecase>${answer('A\\*', 100)}${answer('*')}`,
      { spellings: ['A*'], caseSensitive: true },
    ],
    ['shortanswer', answer('x &lt; y', 100), { spellings: ['x < y'], caseSensitive: undefined }],
    [
      'matching',
      pair('<![CDATA[<p>a</p>]]>', '&lt;b&gt;') + pair('b', '2') + pair('', '3'),
      { pairs: pairs('a=<b>', 'b=2'), spareChoices: ['3'] },
    ],
    [
      'ordering',
      `<gradingtype>ALL_OR_NOTHING</gradingtype>${answer('z', 1)}${answer('y', 2)}`,
      { items: ['z', 'y'] },
    ],
  ])('reads %s (%#)', async (type, body, expected) => {
    expect(await readOne(type, body)).toMatchObject({ questions: [expected], problems: [], warnings: [] });
  });

  it('reports what an ordering loses', async () => {
    const settings = '<selecttype>RANDOM</selecttype><selectcount>2</selectcount>';
    const { warnings } = await readOne(
      'ordering',
      settings + answer('x', 1) + answer('y', 2) + answer('z', 3),
    );
    expect(said(warnings)).toMatch(/orders all 3[^]*no part marks/);
  });

  it('makes one gap a question, and several a group', async () => {
    const one = await readOne('cloze', '', 'It is {1:SAC:=R&amp;D#Yes~*#No}.');
    const several = await readOne('cloze', '', '{2:MC:red~=blue#Yes} and {:NUMERICAL:=1.5:0.5}');
    const passage = '(1) _____ and (2) _____';
    expect([...one.questions, ...several.questions]).toMatchObject([
      { text: 'It is _____.', spellings: ['R&D'], caseSensitive: true, passage: undefined },
      {
        passage,
        text: 'Fill in gap (1).',
        marks: 2,
        options: [{ correct: false }, { text: 'blue', correct: true }],
      },
      { passage, text: 'Fill in gap (2).', range: [1, 2] },
    ]);
  });

  it.each(['{1:REGEXP:=a}', '{1:SA:=a} {1:sa:=b}', '{1:SA:=a and {1:SA:=b}'])(
    'refuses the gaps %s',
    async (text) => {
      expect(await readOne('cloze', '', text)).toMatchObject({
        questions: [],
        problems: [{ message: expect.stringContaining('gap') }],
      });
    },
  );
});
