import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { DomUtils, parseDocument } from 'htmlparser2';
import { expect, it } from 'vitest';
import { renderText } from '#shared/text/render';
import { readEditedQuestion, readQuestions } from '.';
import { Unreadable } from '../../../platform/file-problems';
import { writeQuestions } from './write-table';

const SEEDED = { seed: 16, numRuns: 300 };

const SIGNS =
  String.raw`* _ __ # > < - + = @ 1. \ / | ~ ^ & &amp; " ' , ; ( ) [ ] { } ! % <p> <b> <stdio.h> a B 7 नियम ₹ 😀`.split(
    ' ',
  );
const SPACES = [' ', '  ', '\t', '\n', '\n    ', '\n\n'];
const MARKS = ['`', '```', '$', '$$', '**', '\\(', '\\)', '![x](a.png)', '</p>', '</b>', '<br>', '\n--|--\n'];

const textOf = (parts) =>
  fc
    .array(fc.constantFrom(...parts), { minLength: 1, maxLength: 25, size: 'max' })
    .map((chosen) =>
      chosen
        .join('')
        .replace(/[ \t]+\n/g, '\n')
        .replace(/\n{3,}/g, '\n\n')
        .trim(),
    )
    .filter(Boolean);

/** Syntax that random characters can form by chance: bold text, or TeX delimiters. */
const hasMark = (text) => /\*\*.*\*\*|\\[([][^]*\\[)\]]/.test(text);

async function imported(table) {
  const { questions, problems } = await readQuestions(Buffer.from(table), 'bank.csv');
  expect(problems).toEqual([]);
  return questions.map(({ line: _line, ...question }) => question);
}

const shown = (text, format) =>
  DomUtils.textContent(parseDocument(renderText({ text, format }).replace(/<br>|<\/p>(?=\n)/g, '\n')));

it('gives plain text back from import, drawing and export with every character', async () => {
  const plain = textOf([...SIGNS, ...SPACES]).filter((text) => !hasMark(text));
  await fc.assert(
    fc.asyncProperty(plain, plain, plain, async (question, a, solution) => {
      const row = { question, a, b: 'neither', answer: 'Option A', solution };
      const [read] = await imported(stringify([row], { header: true }));

      expect([read.text, read.options[0].text, read.solution]).toEqual([question, a, solution]);
      expect(shown(read.text, read.format)).toBe(question);
      expect(shown(read.options[0].text, read.format)).toBe(a);
      expect(shown(read.solution, read.solutionFormat)).toBe(solution);
      expect(await imported(writeQuestions([read], new Map()))).toEqual([read]);
    }),
    SEEDED,
  );
});

it('reads an export back as the same question, whatever its texts and its keys', async () => {
  const text = textOf([...SIGNS, ...SPACES, ...MARKS]);
  const option = fc.oneof(
    text,
    fc.constantFrom('A', 'B', 'C', '1', '2', 'MTA', 'A OR C', 'Option A', 'A, B'),
  );
  const key = fc.constantFrom('Option A', 'Options A, B', 'Option A OR Option C', 'Marks to all');
  const format = fc.constantFrom('plain', 'markdown', 'html');
  const options = fc.uniqueArray(option, { minLength: 3, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(text, options, key, format, async (question, [a, b, c], answer, stated) => {
      const table = stringify([{ question, a, b, c, answer, format: stated }], { header: true });
      const { questions } = await readQuestions(Buffer.from(table), 'bank.csv');
      fc.pre(questions.length === 1);

      expect(questions[0].text).toBe(question);
      expect(await imported(writeQuestions(questions, new Map()))).toEqual(await imported(table));
    }),
    SEEDED,
  );
});

it('reads an export back as the same short answer, matching or ordering, with its passage', async () => {
  const text = fc.oneof(
    textOf([...SIGNS, ...SPACES, ...MARKS]),
    fc.constantFrom('A', 'MTA', 'Marks to all', 'A OR C', '"x"', 'a -> b', 'same', '1, 2'),
  );
  const format = fc.constantFrom('plain', 'markdown', 'html');
  const list = (entry, minLength) => fc.uniqueArray(entry, { minLength, maxLength: 4 });
  const key = fc.oneof(
    fc.record({ kind: fc.constant('short'), spellings: list(text, 1), caseSensitive: fc.boolean() }),
    fc.record({
      kind: fc.constant('matching'),
      pairs: list(fc.record({ left: text, right: text }), 2),
      spareChoices: list(text, 0),
    }),
    fc.record({ kind: fc.constant('ordering'), items: list(text, 2) }),
  );
  const common = fc.record({
    text,
    format,
    passage: fc.option(text, { nil: undefined, freq: 2 }),
    passageFormat: format,
    marksToAll: fc.boolean(),
  });
  function savedOrNone(edited) {
    try {
      return [readEditedQuestion(edited)];
    } catch (error) {
      if (error instanceof Unreadable) return [];
      throw error;
    }
  }
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(common, key), { minLength: 1, maxLength: 3 }), async (edits) => {
      const saved = edits.flatMap(([shared, own]) => savedOrNone({ ...shared, ...own }));
      fc.pre(saved.length > 0);
      expect(await imported(writeQuestions(saved, new Map()))).toEqual(saved);
    }),
    SEEDED,
  );
});
