import { expect, it } from 'vitest';
import { showKey, showQuestion } from '#shared/assessment/questions/answering';
import { readTypedNumber } from '#shared/typed-number';
import { readEditedQuestion, readQuestions, writeQuestions } from '.';
import { questionFingerprint, wordingHash } from '..';
import { drawLayout, readLayout } from '../layout';

const read = (table) => readQuestions(Buffer.from(table), 'bank.csv');

const HEADER = 'question,a,b,answer,solution,question_hi,a_hi,b_hi,solution_hi';
const ROW = 'Force?,Newton,Joule,A,Because,बल?,न्यूटन,जूल,क्योंकि';

it.each([
  HEADER,
  'Question,Option A,Option B,Answer,Solution,Question (Hindi),Option A Hindi,Hindi Option B,Explanation in Hindi',
  'Question (English),Option 1 (Eng),optionBEnglish,Answer,solution_en,Question हिंदी,option1_hin,OptionBHindi,SOLUTION-HI',
  'Question,A,B,Answer,Solution,प्रश्न,विकल्प A,विकल्प B,हल',
])('pairs the columns of %s, and the question stays the same one', async (header) => {
  const { questions, problems, warnings } = await read(`${header}\n${ROW}`);
  const [plain] = (await read('question,a,b,answer,solution\nForce?,Newton,Joule,A,Because')).questions;
  expect([...problems, ...warnings]).toEqual([]);
  expect(questions[0].translation).toEqual({
    language: 'hi',
    text: 'बल?',
    parts: [
      { original: 'Newton', text: 'न्यूटन' },
      { original: 'Joule', text: 'जूल' },
    ],
    solution: 'क्योंकि',
  });
  expect(wordingHash(questions[0])).toBe(wordingHash(plain));
  expect(questionFingerprint({ ...questions[0], translation: undefined })).toBe(questionFingerprint(plain));
});

it.each(['\\(\\frac{1}{3}\\)', '$\\sin x$', '(a)-(III)', '`while`'])(
  'needs no translation of the option %s',
  async (option) => {
    expect(await read(`${HEADER}\nWhich?,${option},12,A,,कौन-सा?,,,`)).toMatchObject({
      problems: [],
      warnings: [],
    });
  },
);

it.each([
  ['Force?,Newton,Joule,A,,बल?,,जूल,', 'warnings', /lacks "Newton"/],
  ['Force?,Newton,Joule,A,,,न्यूटन,जूल,', 'problems', /lacks the question's own text/],
  ['Force?,Newton,Joule,A,,बल?,जूल,जूल,', 'problems', /Two translated options/],
  ['Force?,,,5,,बल?,न्यूटन,,', 'problems', /Option A is empty, but has a translation/],
])('names what is amiss in %s', async (row, kind, message) => {
  expect((await read(`${HEADER}\n${row}`))[kind]).toEqual([
    { line: 2, message: expect.stringMatching(message) },
  ]);
});

const KINDS = `passage,question,a,b,c,match a,match b,match c,answer,kind,solution,passage_hi,question_hi,a_hi,b_hi,c_hi,match_a_hi,match_b_hi,match_c_hi,solution_hi
Read,Pick,one,two,$x^3$,,,,B,,Why,पढ़ें,चुनें,ONE,TWO,,,,,SECRET
same,Match,one,two,,ten,six,nil,,matching,,,मिलाएँ,ONE,TWO,,TEN,SIX,NIL,SECRET
,Order,one,two,six,,,,"C,A,B",ordering,,,क्रम x<sup>2</sup>,ONE,TWO,SIX,,,,SECRET
,Count,,,,,,,४.५ से ५,,,,,,,,,,,`;

it('keeps each translation with its option in any order, and its solution with the key', async () => {
  const { questions, problems, warnings } = await read(KINDS);
  expect([...problems, ...warnings]).toEqual([]);
  expect(questions.map(({ translation }) => translation?.passage)).toEqual([
    'पढ़ें',
    'पढ़ें',
    undefined,
    undefined,
  ]);
  for (const question of questions.slice(0, 3)) {
    const layout = readLayout(drawLayout(question, { shuffleOptions: true }));
    const { options, prompts, translation } = showQuestion(question, layout);
    const lower = (value) => JSON.stringify(value).toLowerCase();
    expect(lower([translation.options, translation.prompts])).toBe(lower([options, prompts]));
    expect(JSON.stringify(translation)).toContain('ONE');
    expect(JSON.stringify(translation)).not.toMatch(/SECRET|original/);
    expect(showKey(question, layout).translatedSolution).toBe('SECRET');
  }
});

it.each(['hi', 'fr'])(
  'gives translations back from an export and from the editor, with one in %s',
  async (language) => {
    const stored = async (table) =>
      (await read(table)).questions.map(({ line: _line, ...question }) => question);
    const questions = await stored(KINDS);
    questions[2].translation.language = language;
    expect(await stored(writeQuestions(questions, new Map()))).toEqual(questions);
    expect(questions.map(readEditedQuestion)).toEqual(questions);
  },
);

it("reads the digits of India's scripts", async () => {
  expect((await read(KINDS)).questions[3].range).toEqual([4.5, 5]);
  expect(['-१२.५', '৯০', '௧௨', '൭', '૧,૨૦૦'].map(readTypedNumber)).toEqual([-12.5, 90, 12, 7, 1200]);
});
