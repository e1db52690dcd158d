import { describe, expect, it } from 'vitest';
import { readQuestions } from '.';

const readFile = (xml) => readQuestions(Buffer.from(xml), 'export.xml');
const read = (...questions) => readFile(`<?xml version="1.0"?>\n<quiz>\n${questions.join('\n')}\n</quiz>`);
const said = (findings) => findings.map(({ message }) => message);

const text = (tag, content, more = '', format = 'html') =>
  `<${tag} format="${format}"><text><![CDATA[${content}]]></text>${more}</${tag}>`;
const answer = (content, fraction, more = '') =>
  `<answer fraction="${fraction}"><text>${content}</text>${more}</answer>`;
const question = (type, ...parts) =>
  `<question type="${type}"><name><text>N</text></name>${parts.join('')}</question>`;
const asking = (type, ...parts) => question(type, text('questiontext', `<p>A ${type}?</p>`), ...parts);
const TRUE = answer('true', 100) + answer('false', 0);

describe('Moodle XML', () => {
  it('gives each kind that we have, with its details', async () => {
    const found = await read(
      '<question type="category"><category><text>$course$/top/Sets</text></category></question>',
      asking(
        'multichoice',
        text('generalfeedback', '<p>So.</p>'),
        '<defaultgrade>2.0000000</defaultgrade><shuffleanswers>0</shuffleanswers>',
        answer('x', 0),
        answer('y', 100),
      ),
      asking('truefalse', answer('true', 0), answer('false', 100, text('feedback', 'Not so.'))),
      asking('numerical', answer('1.41', 100, '<tolerance>0.01</tolerance>'), answer('*', 0)),
    );
    expect([...found.problems, ...found.warnings]).toEqual([]);
    expect(found.questions).toMatchObject([
      {
        line: 4,
        text: 'A multichoice?',
        topic: 'Sets',
        marks: 2,
        keepOrder: true,
        solution: 'So.',
        options: [{ correct: false }, { text: 'y', correct: true }],
      },
      { options: [{ text: 'True' }, { text: 'False', correct: true }], solution: 'Not so.' },
      { range: [1.4, 1.42] },
    ]);
  });

  it('reports weights and units that it cannot honour', async () => {
    const found = await read(
      asking('multichoice', '<single>false</single>', answer('x', 50), answer('y', 50), answer('z', -100)),
      asking('numerical', answer('5', 100), '<units><unit><unit_name>kg</unit_name></unit></units>'),
    );
    expect(found.questions[0].kind).toBe('multiple');
    expect(said(found.warnings)).toEqual([
      expect.stringContaining('no part marks'),
      expect.stringContaining('"kg"'),
    ]);
  });

  it.each(['essay', 'randomsamatch', 'calculatedmulti', 'description', 'ddwtos'])(
    'names a question of the kind %s',
    async (type) => {
      const found = await read(asking(type), asking('truefalse', TRUE));
      expect(found.problems).toEqual([
        { line: 3, message: expect.stringMatching(new RegExp(`^Question "N": .*${type.slice(0, 5)}`, 'i')) },
      ]);
      expect(found.questions).toHaveLength(1);
    },
  );

  it.each([
    ['plain_text', '<b>a</b> *b*', { text: '<b>a</b> *b*', format: undefined }],
    ['markdown', '*b*', { text: '*b*', format: 'markdown' }],
    ['moodle_auto_format', 'a < b\nc', { text: 'a < b\nc' }],
    ['html', 'a &lt; b<br>c', { text: 'a < b\nc' }],
  ])('reads a text in the format %s', async (format, content, expected) => {
    const { questions } = await read(question('truefalse', text('questiontext', content, '', format), TRUE));
    expect(questions).toMatchObject([expected]);
  });

  it('finds the pictures within it, and names one that is not', async () => {
    const picture = '<img src="@@PLUGINFILE@@/my%20map%20(1).PNG?time=1" alt="Map">';
    const file = `<file name="my map (1).PNG" path="/" encoding="base64">${btoa('picture')}</file>`;
    const found = await read(
      ...[file, ''].map((each) => question('truefalse', text('questiontext', picture, each), TRUE)),
    );
    const [[name, bytes]] = found.pictures;
    expect([found.questions[0].text, String(bytes)]).toEqual([`![Map](${name})`, 'picture']);
    expect(said(found.problems)).toEqual([expect.stringContaining('"my map (1).PNG" is not in the file')]);
  });

  it.each([
    ['<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', 'entities'],
    [`<quiz>${asking('truefalse', TRUE)}`, 'not whole Moodle XML'],
    ['<html></html>', 'not whole Moodle XML'],
    [`<quiz>${'<a>'.repeat(200)}${'</a>'.repeat(200)}</quiz>`, 'not whole Moodle XML'],
  ])('refuses a file that is not a sound export (%#)', async (xml, message) => {
    expect(await readFile(xml)).toMatchObject({
      questions: [],
      problems: [{ message: expect.stringContaining(message) }],
    });
  });
});
