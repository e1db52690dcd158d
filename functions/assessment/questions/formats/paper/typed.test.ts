import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readQuestions } from '..';

const read = (text, name = 'paper.txt') => readQuestions(Buffer.from(text), name);

/** Each question as its kind and its key. */
const keys = ({ questions }) =>
  questions.map(({ kind, options, range }) => [
    kind,
    range ?? options.flatMap(({ text, correct }) => (correct ? text : [])),
  ]);

const lines = ({ problems }) => problems.map(({ line }) => line);

describe('Aiken', () => {
  it.each(['1984. Who wrote it?', 'Add:\n113. + 7', 'Order:\na. p\nb. q'])(
    'keeps all of %j',
    async (stem) => {
      const { questions } = await clean(
        ['One?', stem, 'Three?'].map((each) => `${each}\nA. x\nB. y\nANSWER: B\n`).join('\n'),
      );
      expect(questions.map(({ text }) => text)).toEqual(['One?', stem, 'Three?']);
    },
  );

  it('is read with or without empty lines, and in any letter case', async () => {
    const found = await read(
      'One?\r\nA. x\r\nB. y\r\nANSWER: B\r\nA. Rao wrote\r\nwhat?\r\n\r\na) p\r\nb) q\r\n\r\nanswer:a',
      'a.txt',
    );
    expect(keys(found)).toEqual([
      ['single', ['y']],
      ['single', ['p']],
    ]);
    expect(found.questions[1].text).toBe('A. Rao wrote\nwhat?');
  });

  it('does not let a question without an answer swallow the next', async () => {
    const found = await read(
      'One?\nA. x\nB. y\n\nTwo?\nA. p\nB. q\nANSWER: B\n\nThree?\nA. x\nB. y\nANSWER: E',
      'a.txt',
    );
    expect(found.questions).toMatchObject([{ text: 'Two?', line: 5 }]);
    expect(lines(found)).toEqual([1, 10]);
  });
});

const said = (findings) => findings.map(({ message }) => message);

/** Reads a paper that must give no problem and no warning. */
async function clean(text) {
  const found = await read(text);
  expect(said([...found.problems, ...found.warnings])).toEqual([]);
  return found;
}

const texts = ({ options }) => options.map(({ text }) => text);
const right = (found) => keys(found).map(([, key]) => key.join());

const ASKED = '1. One?\n(a) p\n(b) q\n2. Two?\n(a) r\n(b) s\n3. Three?\n';

describe('a typed paper', () => {
  it.each([
    '#.',
    '#)',
    '(#)',
    'Q#',
    'Q#.',
    'Q.#)',
    'Q. #',
    'Q.\u00a0#',
    'Ques #:',
    'Question #:',
    'Q.No.#',
    'प्रश्न #.',
    '#\t',
  ])('is numbered as %s', async (style) => {
    const question = (number) => `${style.replace('#', number)} Which ${number}?\n(a) x\n(b) y\nAns: b\n`;
    const { questions } = await clean(`Weekly test\n\n${question(1)}${question(2)}`);
    expect(questions).toMatchObject([{ text: 'Which 1?', line: 3 }, { text: 'Which 2?' }]);
  });

  it.each([
    ['\nA. x\nB. y\nC. z', 'B'],
    ['\na)x\nb)y\nc)z', '(b)'],
    ['\n[A] x\n[B] y\n[C] z', '2'],
    ['\n(1) x\n(2) y\n(3) z', '(2)'],
    ['\n1. x\n2. y\n3. z', '2'],
    ['\n1) x 2) y 3) z', '2'],
    ['\n(i) x\n(ii) y\n(iii) z', '(ii)'],
    ['\n(क) x\n(ख) y\n(ग) z', '(ख)'],
    ['\n(अ) x (ब) y (स) z', 'ब'],
    ['\n(a) x (b) y\n(c) z', 'y'],
    ['\n(a) x\t(c) z\n(b) y', '(b) y'],
    [' (a) x (b) y (c) z', 'Option B'],
  ])('has the options %j', async (options, answer) => {
    const found = await clean(`1. Which?${options}\nAns: ${answer}\n2. How many?\nAns: 4`);
    expect(texts(found.questions[0])).toEqual(['x', 'y', 'z']);
    expect(right(found)).toEqual(['y', '4,4']);
  });

  it.each([
    '\nAns. b',
    '\nAns:-B',
    '\nAnswer (b)',
    '\nAnswer – b',
    '\nANS b',
    '\nAns-2',
    '\nThe correct answer is (b).',
    '\nCorrect option: B',
    '\nउत्तर: (b)',
    '\nKey: B',
    '\n[Ans: b]',
    '\nAnswer:\n(b)',
    '   Ans: (b)',
    '\nSol. (b)',
  ])('gives its answer as %j', async (answer) => {
    expect(right(await clean(`1. Which?\n(a) x (b) y${answer}`))).toEqual(['y']);
  });

  it.each([
    ['(a) Both (b) and (c)\n(b) x\n(c) y', ['Both (b) and (c)', 'x', 'y']],
    ['(a) x (b) y (c) Both (a) and (b) (d) None', ['x', 'y', 'Both (a) and (b)', 'None']],
    ['(a) and (b) or (c) but', ['and', 'or', 'but']],
    ['A. Dr. B. R. Ambedkar\nB. Homi C. Rao', ['Dr. B. R. Ambedkar', 'Homi C. Rao']],
    ['(a) x\n(i) p\n(ii) q\n(b) y\n(i) r\n(ii) s', ['x\n(i) p\n(ii) q', 'y\n(i) r\n(ii) s']],
  ])('does not take a mention for an option in %j', async (options, expected) => {
    const { questions } = await clean(`1. Which?\n${options}\nAns: a`);
    expect(texts(questions[0])).toEqual(expected);
  });

  it.each([
    'Consider:\n1. p\n2. q\n3. r\nWhich hold?',
    'Match the columns.\nA. p    1. x\nB. q    2. y',
    'Match List I with List II.\n(a) p\n(b) q\nList II\n1. x\n2. y',
    'Assertion (A): p\nReason (R): q',
    'Compare:\nQ1: SELECT a\nQ2: SELECT b\nQ3: SELECT c',
    'What is printed?\nint f() {\n    ans = 0;\n\n    key: 1\n    ans.add(2);\n}',
    'What is printed?\n```\n3. x\nAns: 4\n(a) y\n```',
    '```\nint x;\n(a) y\n```\nWhat is x?',
    'See:\nQ\t0\t1\nA\tB\tA\nNo answer\nAnswers',
    'Answer the following.\nSubject: Leave\nSolution: 0.1 M NaCl',
    'उत्तर प्रदेश की राजधानी?\nउत्तर-पूर्व में',
  ])('keeps %j within its question', async (stem) => {
    const rest = '\n(a) x\n(b) y\nAns: b\n';
    const { questions } = await clean(`1. One?${rest}2. ${stem}${rest}3. Three?${rest}`);
    expect(questions.map(({ text }) => text)).toEqual(['One?', stem, 'Three?']);
  });

  it('reads solutions, marks and sections', async () => {
    const { questions } = await clean(
      [
        'Section A (2 marks each)',
        '1. One?\n(a) x (b) y\nAns: (b) It is the last.',
        '2. Two? [3 marks]\nAns: -5\nSolution:\n1. Add.\n2. Halve.\n3. Stop.\nTopic: Sums',
        'PHYSICS',
        '1. [+4, -1] Three?\nAns: 2 to 3\nExplanation: Roughly.\n\n*** END ***',
      ].join('\n\n'),
    );
    expect(questions).toMatchObject([
      { section: 'Section A', marks: 2, solution: 'It is the last.' },
      { text: 'Two?', marks: 3, range: [-5, -5], solution: '1. Add.\n2. Halve.\n3. Stop.', topic: 'Sums' },
      { text: 'Three?', section: 'PHYSICS', marks: 4, negativeMarks: 1, solution: 'Roughly.' },
    ]);
  });

  it('shows a passage with the questions that it names, and no others', async () => {
    const passage = 'Directions (Q. 2-3): Read this.\n1. Ann is tall.\n2. Raj is not.';
    const { questions } = await clean(
      `1. A?\nAns: 1\n${passage}\n2. B?\nAns: 2\n3. C?\nAns: 3\n4. D?\nAns: 4`,
    );
    expect(questions.map(({ text }) => text)).toEqual(['A?', `${passage}\n\nB?`, `${passage}\n\nC?`, 'D?']);
  });

  it('keeps a solution whole that goes through the options', async () => {
    const solution = 'So.\n(a) holds\n(b) fails';
    const { questions } = await clean(
      `1. Ice is cold. (a) True (b) False\nAns: a\nSol: ${solution}\nThe correct answer is (a).`,
    );
    expect(questions).toMatchObject([{ text: 'Ice is cold.', solution }]);
  });

  it('takes marks for a range of questions', async () => {
    const { questions } = await clean(
      'Q.1 – Q.2 Carry ONE mark Each\nQ.1 A?\nAns: 1\nQ.2 B?\nAns: 1\nQ.3 – Q.4 Carry TWO marks Each\nQ.3 C?\nAns: 1',
    );
    expect(questions.map(({ marks }) => marks)).toEqual([1, 1, 2]);
  });

  it('leaves numbered instructions out, and says so', async () => {
    const found = await read(
      `Mock 1\nInstructions:\n1. Use a pen.\n2. No phones.\n\n${ASKED}Answers\n1. a 2. b 3. 7`,
    );
    expect(right(found)).toEqual(['p', 's', '7,7']);
    expect(said([...found.problems, ...found.warnings])).toEqual([
      expect.stringMatching(/^Before question 1, "Mock 1 Instr.*left out/),
    ]);
  });

  it.each([
    ['1. A?\nAns: 1\n3. B?\nAns: 2', /^Question 3: It follows question 1\. Check/],
    ['1. A?\nAns: 1\n2. B?\nAns: 2\n2. C?\nAns: 3', /^Question 2: .*numbering repeats/],
    ['1. A?\nAns: 1\nSome words\n2. B?\nAns: 2', /^Question 1: The text after its answer/],
    ['1. A?\n(a) x\n(b) y\nSome words\nAns: a', /^Question 1: "Some words" is taken as part of option B/],
    ['1. A?\n(a) x\n(b) y\n(d) z\nAns: d', /^Question 1: An option is missing before D/],
    ['1. A?\n(a) x\n(b) y\nB?\n(a) p\n(b) q\nAns: a', /^Question 1: It has two lists/],
    ['Passage\nOnce.\n1. A?\nAns: 1', /^Question 1: "Passage" names no questions/],
    ['1. How many of these hold?\n(a) p\n(b) q\nAns: 2', /^Question 1: .*2 as a number/],
  ])('warns about %j', async (text, warning) => {
    const found = await read(text);
    expect(found.problems).toEqual([]);
    expect(said(found.warnings)).toEqual([expect.stringMatching(warning)]);
  });

  it.each([
    ['1. A?\n(a) x\n(b) y', /^Question 1: The question has no answer/],
    ['1. A?\nAns:-5', /^Question 1: The answer could be 5 or -5/],
    ['1. A?\n(a) x\n(b) y\nAns: (a) y', /^Question 1: .*names option A, which reads "x"/],
    ['1. A?\n(a) x\n(b) y\n(b) z\nAns: a', /^Question 1: Two options have the letter B/],
    ['1. A?\n(a) x\n(b) y\nAns: a\nAnswer: b', /^Question 1: The answer is given as "a" and also as "b"/],
  ])('refuses the first question of %j, and keeps the next', async (text, problem) => {
    const found = await read(`${text}\n2. B?\nAns: 2`);
    expect(said(found.problems)).toEqual([expect.stringMatching(problem)]);
    expect(found.questions).toMatchObject([{ text: 'B?' }]);
  });

  it('keeps a question that has lost its number', async () => {
    const found = await read('1. A?\n(a) x\n(b) y\nAns: a\nB?\n(a) p\n(b) q\nAns: b\n3. C?\nAns: 3');
    expect(right(found)).toEqual(['x', 'q', '3,3']);
  });

  it('reads statements and solutions in a paper without numbers', async () => {
    const { questions } = await clean(
      'Consider:\n1. p\n2. q\nA. x\nB. y\nANSWER: A\nSolution: So.\n\nAnd:\n1. r\n2. s\nA. x\nB. y\nANSWER: B',
    );
    expect(questions).toMatchObject([
      { text: 'Consider:\n1. p\n2. q', solution: 'So.' },
      { text: 'And:\n1. r\n2. s' },
    ]);
  });
});

describe('a key at the end', () => {
  it.each([
    'Answer Key\n1. b\n2. a\n3. 2.5',
    'ANSWERS:\n1. (b)  2. (a)  3. 2.5',
    'Answers: 1-b, 2-a, 3-2.5',
    'Key\n1.b 2.a 3.2.5',
    'Answer key\nQ1: B\nQ2: A\nQ3: 2.5',
    'उत्तरमाला\n1 b 2 a 3 2.5',
    'Answers\n1. 2 2. 1 3. 2.5',
    'Answers\n1. (b) q\n2. r\n3. Ans: 2.5',
    'Answers\n1. b   3. 2.5\n2. a',
    'Q.No.\tAnswer\n1\tB\n2\tA\n3\t2.5',
    'Answer key\n| Q | Type | Key |\n|---|---|---|\n| 1 | MCQ | B |\n| 2 | MCQ | A |\n| 3 | NAT | 2.5 |',
    'Answer key\nQ\t1\t2\t3\nAns\tb\ta\t2.5',
    'Answer key\n1 2 3\nb a 2.5',
  ])('is read from %j', async (key) => {
    const found = await clean(`${ASKED}\n${key}\n`);
    expect(right(found)).toEqual(['q', 'r', '2.5,2.5']);
    expect(found.questions[2].text).toBe('Three?');
  });

  it('needs no heading if it is all letters', async () => {
    expect(right(await clean('1. A?\n(a) p (b) q\n2. B?\n(a) r (b) s\n\n1. b\n2. a'))).toEqual(['q', 'r']);
  });

  it('gives each solution to its question, with its steps', async () => {
    const { questions } = await clean(
      `${ASKED}Answer key\n1. b 2. a 3. 7\nHints and Solutions\n1. (b) Steps:\n1. Add.\n2. Stop.\n2. (b) is wrong.\n10 20\n3. Count.\nAns: 7`,
    );
    expect(questions.map(({ solution }) => solution)).toEqual([
      'Steps:\n1. Add.\n2. Stop.',
      '(b) is wrong.\n10 20',
      'Count.',
    ]);
  });

  it.each([
    ['Answers\n1. b\nStray words\n2. a\n3. 7', /^Question 1: The text after its answer in the key/],
    [
      'Answers\n1. b 2. a 3. 7\nSolutions\n1. So.\n3. Last.\n2. Late.',
      /^Question 1: "3. Last." is taken as part/,
    ],
    ['Answers\nSet by Rao\n1. b 2. a 3. 7', /^In the key, "Set by Rao" is left out/],
  ])('warns about %j', async (key, warning) => {
    const found = await read(ASKED + key);
    expect(said([...found.problems, ...found.warnings])).toEqual([expect.stringMatching(warning)]);
  });

  it('names a key without a question, a question without a key, and two keys that differ', async () => {
    const found = await read(`${ASKED}Answers\n1. b 3. 7 4. a\nSolutions\n1. (a) Because.`);
    expect(said(found.problems)).toEqual([
      expect.stringMatching(/^Question 1: The answer is given as "b" and also as "\(a\)"/),
      expect.stringMatching(/^Question 2: The question has no answer/),
      expect.stringMatching(/^The key has an entry for question 4/),
    ]);
  });

  it('follows sections that are each numbered from 1, or says that it cannot', async () => {
    const paper = 'Section A\n1. A?\n(a) p (b) q\nSection B\n1. B?\n(a) r (b) s\nAnswer key\n';
    expect(right(await clean(`${paper}Section B\n1. a\nSection A\n1. b`))).toEqual(['q', 'r']);
    expect(said((await read(`${paper}1. a`)).problems)).toEqual([
      expect.stringMatching(/^Question 1 of Section A: The key does not say which/),
      expect.stringMatching(/^Question 1 of Section B: /),
    ]);
  });

  it('may be followed by another paper with its own', async () => {
    const paper = (name) => `1. ${name}?\n(a) p (b) q\n2. ${name} again?\n(a) r (b) s\nAnswers\n`;
    expect(right(await clean(`${paper('A')}1. a 2. a\n\nTest 2\n${paper('B')}1. b 2. b`))).toEqual([
      'p',
      'r',
      'q',
      's',
    ]);
  });
});

it('gives back every question of a paper, however its lists are numbered', async () => {
  const list = (count, write) => Array.from({ length: count }, (_, at) => write(at + 1));
  const question = fc.record({
    statements: fc.constantFrom(0, 0, 2, 3, 4),
    steps: fc.constantFrom(0, 0, 2, 3),
    key: fc.integer({ min: 1, max: 4 }),
  });
  const paper = fc.record({
    questions: fc.array(question, { minLength: 2, maxLength: 7 }),
    number: fc.constantFrom('#.', 'Q#.', '#)'),
    labels: fc.constantFrom('(a) (b) (c) (d)', 'A. B. C. D.', '(1) (2) (3) (4)', '1. 2. 3. 4.'),
    between: fc.constantFrom('\n', '\t'),
    gap: fc.constantFrom('\n', '\n\n'),
    hasKey: fc.boolean(),
  });
  await fc.assert(
    fc.asyncProperty(paper, async ({ questions, number, labels, between, gap, hasKey }) => {
      const expected = questions.map(({ statements, steps, key }, at) => ({
        text: [`Match list ${at}`, ...list(statements, (n) => `${n}. fact`)].join('\n'),
        options: list(4, (n) => ({ text: `choice ${'wxyz'[n - 1]}`, correct: n === key })),
        solution: steps && !hasKey ? ['Thus', ...list(steps, (n) => `${n}. step`)].join('\n') : undefined,
      }));
      const written = expected.map(({ text, options, solution }, at) =>
        [
          `${number.replace('#', at + 1)} ${text}`,
          options.map((option, place) => `${labels.split(' ')[place]} ${option.text}`).join(between),
          ...(hasKey ? [] : [`Ans: ${questions[at].key}`]),
          ...(solution ? [`Sol: ${solution}`] : []),
        ].join('\n'),
      );
      const key = hasKey
        ? ['Answers', questions.map((each, at) => `${at + 1}. (${each.key})`).join(' ')]
        : [];
      expect((await clean(['Test', ...written, ...key].join(gap))).questions).toMatchObject(expected);
    }),
    { seed: 1, numRuns: 200 },
  );
});

it.each([
  ['GIFT with lettered statements', 'Which?\na. p\nb. q {=x ~y}'],
  ['a table with tabs', 'Title\nQuestion\tA\tB\tAnswer\nWhich?\tx\ty\tA'],
  ['a paper with braces', '1. Is {T} a set?\n(a) x (b) y\nAnswer key\n1. a'],
])('tells %s from the other formats of a .txt file', async (_, text) => {
  expect(right(await clean(text))).toEqual(['x']);
});

it('refuses a file of too many lines, or of a passage repeated past all bounds', async () => {
  expect(said((await read('x\n'.repeat(300_001))).problems)).toEqual([
    expect.stringContaining('300,000 lines'),
  ]);
  const questions = Array.from({ length: 2000 }, (_, at) => `${at + 1}. A?\nAns: 1`).join('\n');
  expect(said((await read(`Passage\n${'word '.repeat(1500)}\n${questions}`)).problems)).toEqual([
    expect.stringContaining('passages are too long'),
  ]);
});

it.each([
  ['In the following questions, choose the odd one out.', 1],
  ['P sits left of Q. Answer the questions given below.', 1],
  ['नीचे दिए गए प्रश्नों के उत्तर दीजिए।', 1],
  ['Direction of the force follows, as given in the question.', 0],
  ['Part B is heavier', 0],
  ['Passage of current heats it.', 0],
  ['निर्देशांक (2, 3) हैं।', 0],
])('after a solution, %j gets %i warnings', async (line, count) => {
  const found = await read(`1. One?\n(a) x (b) y\nAns: a\nSol. So.\n${line}\n2. Two?\n(a) x (b) y\nAns: b`);
  expect(found.questions).toHaveLength(2);
  expect(found.warnings).toHaveLength(count);
});

it('reads options down two columns that one space parts', async () => {
  const { questions } = await read('1. Even?\n(a) 3 (c) 7\n(b) 6 (d) 9\nAns: b');
  expect(questions[0].options.map(({ text }) => text)).toEqual(['3', '6', '7', '9']);
});

it('refuses labels that follow their words', async () => {
  const found = await read('1. He go (a) / to school (b) / daily (c) / No error (d)\nAns: (a)');
  expect(found.problems).toMatchObject([{ message: expect.stringContaining('ends in a label') }]);
});

it('reads a question number in Devanagari digits', async () => {
  const { questions } = await read('प्रश्न १०. जल?\n(क) x (ख) y\nउत्तर: क');
  expect(questions).toMatchObject([{ text: 'जल?' }]);
});

it.each([
  ['(a) x, (c) z', ['multiple', ['x', 'z']]],
  ['(a) x and (c) z', ['multiple', ['x', 'z']]],
  ['(a) एवं (c)', ['multiple', ['x', 'z']]],
  ['(a) x or (c) z', ['single', ['x']]],
  ['(a) x, since (c) is wrong', ['single', ['x']]],
])('takes each option that the answer %s names as right', async (answer, key) => {
  const found = await read(`1. Which?\n(a) x (b) y (c) z\nAns: ${answer}`);
  expect(keys(found)).toEqual([key]);
  expect(found.questions[0].alsoAccepted).toEqual(answer.includes(' or ') ? [{ options: [2] }] : undefined);
});
