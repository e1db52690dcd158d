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
