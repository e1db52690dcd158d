import { strToU8, zipSync } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readQuestions } from '..';

const run = (text, settings = '') =>
  `<w:r><w:rPr>${settings}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`;
const p = (content, settings = '') =>
  `<w:p><w:pPr>${settings}</w:pPr>${content.startsWith('<') ? content : run(content)}</w:p>`;
const ps = (...texts) => texts.map((text) => p(text)).join('');
const listed = (content, id, level = 0) =>
  p(content, `<w:numPr><w:ilvl w:val="${level}"/><w:numId w:val="${id}"/></w:numPr>`);
const table = (...rows) =>
  `<w:tbl>${rows.map((cells) => `<w:tr>${cells.map((cell) => `<w:tc>${cell.startsWith('<w:p>') ? cell : p(cell)}</w:tc>`).join('')}</w:tr>`).join('')}</w:tbl>`;
const drawing = (content, kind = 'inline') =>
  `<w:r><w:drawing><wp:${kind}>${content}</wp:${kind}></w:drawing></w:r>`;
const picture = (id, kind) =>
  drawing(`<wp:docPr descr="A map"/><pic:pic><a:blip r:embed="${id}"/></pic:pic>`, kind);
const level = (at, format, text) =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;

const PARTS = {
  'word/numbering.xml': `<w:numbering>
    <w:abstractNum w:abstractNumId="0">${level(0, 'decimal', 'Q%1.')}${level(1, 'lowerLetter', '(%2)')}${level(2, 'bullet', 'o')}</w:abstractNum>
    <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
    <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>
  </w:numbering>`,
  'word/styles.xml': `<w:styles>
    <w:style w:styleId="Asked"><w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr></w:style>
    <w:style w:styleId="Hard"><w:basedOn w:val="Asked"/></w:style>
    <w:style w:styleId="H"><w:name w:val="heading 1"/><w:basedOn w:val="H"/></w:style>
  </w:styles>`,
  'word/_rels/document.xml.rels': `<Relationships>${['png', 'wmf'].map((type) => `<Relationship Id="${type}" Type="x/image" Target="media/a.${type}"/>`).join('')}</Relationships>`,
  'word/media/a.png': 'picture',
  'word/media/a.wmf': 'metafile',
};

function read(...blocks) {
  const parts = {
    ...PARTS,
    'word/document.xml': `<w:document><w:body>${blocks.join('')}</w:body></w:document>`,
  };
  return readQuestions(
    zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)]))),
    'paper.docx',
  );
}

const said = (findings) => findings.map(({ message }) => message);

async function clean(...blocks) {
  const found = await read(...blocks);
  expect(said([...found.problems, ...found.warnings])).toEqual([]);
  return found.questions;
}

const options = (question) => question.options.map(({ text, correct }) => (correct ? `*${text}` : text));
const stemOf = async (...runs) => (await clean(p(run('1. ') + runs.join('')), p('Ans: 1')))[0].text;

describe('a Word document', () => {
  it('is numbered by its lists and styles, which may start again', async () => {
    const choices = listed('x', 1, 1) + listed('y', 1, 1);
    const heading = (text) => p(text, '<w:pStyle w:val="H"/>');
    const questions = await clean(
      heading('Optics'),
      listed('One?', 1),
      choices,
      p('Ans: a'),
      p('Two?', '<w:pStyle w:val="Hard"/>'),
      choices,
      p('Ans: b'),
      heading('Waves'),
      listed('Three?', 2),
      p('Ans: 3'),
    );
    expect(questions).toMatchObject([
      { name: 'Question 1 of Optics', text: 'One?' },
      { name: 'Question 2 of Optics', options: [{ text: 'x' }, { text: 'y', correct: true }] },
      { name: 'Question 1 of Waves', section: 'Waves' },
    ]);
  });

  it.each([
    [
      [run('H'), run('2', '<w:vertAlign w:val="subscript"/>'), run('O is '), run('not', '<w:i/>')],
      '<p>H<sub>2</sub>O is <em>not</em></p>',
    ],
    [
      [
        run('&lt;b&gt;2*3*4&lt;/b&gt; '),
        run('no', '<w:b/>'),
        run('t', '<w:b/>'),
        run('?', '<w:b w:val="0"/>'),
      ],
      '<b>2*3*4</b> **not**?',
    ],
    [
      [
        run('a', '<w:rFonts w:ascii="Symbol"/>'),
        '<w:r><w:sym w:font="Symbol" w:char="F0B3"/><w:sym w:font="Symbol" w:char="F0F2"/><w:sym w:font="Wingdings" w:char="F0E0"/></w:r>',
      ],
      'α≥∫→',
    ],
    [
      ['<m:oMath><m:rad><m:e><m:r><m:t>x&lt;2</m:t></m:r></m:e></m:rad></m:oMath>'],
      String.raw`\(\sqrt{x\lt 2}\)`,
    ],
    [
      [
        `<w:hyperlink>${run('A')}</w:hyperlink><w:r><w:br/><w:instrText>PAGE</w:instrText></w:r><w:sdt><w:sdtContent>${run('B')}</w:sdtContent></w:sdt>`,
      ],
      'A\nB',
    ],
  ])('keeps what its text shows (%#)', async (runs, expected) => {
    expect(await stemOf(...runs)).toBe(expected);
  });

  it('shows bullets, but not before an answer', async () => {
    const [{ text }] = await clean(p('1. Count.'), listed('x', 1, 2), listed('Ans: 1', 1, 2));
    expect(text).toBe('Count.\n• x');
  });

  it('keeps code with its indents', async () => {
    const code = (text, indent) =>
      p(run(text, '<w:rFonts w:ascii="Consolas"/>'), `<w:ind w:left="${indent}"/>`);
    const [{ text }] = await clean(p('1. Output?'), code('if x:', 720), code('print(1)', 1440), p('Ans: 1'));
    expect(text).toBe('Output?\n\n```\nif x:\n    print(1)\n```');
  });

  it('holds its pictures, and warns of one that floats', async () => {
    const found = await read(p(picture('png', 'anchor') + run('1. Where?')), p('Ans: 1'));
    const [[name, bytes]] = found.pictures;
    expect([found.questions[0].text, String(bytes)]).toEqual([`Where?\n![A map](${name})`, 'picture']);
    expect(said(found.warnings)).toEqual([expect.stringMatching(/^Question 1: A floating picture/)]);
  });

  it('reads tracked changes as accepted, and a text box once', async () => {
    const box = `<w:txbxContent>${p('Boxed')}</w:txbxContent>`;
    const found = await read(
      p(`<w:del>${run('Gone')}</w:del>`, '<w:numPr><w:numId w:val="1"/></w:numPr><w:rPr><w:del/></w:rPr>'),
      listed(
        `<w:ins>${run('New')}</w:ins><w:r><mc:AlternateContent><mc:Choice><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>`,
        1,
      ),
      p('Ans: 1'),
    );
    expect(found.questions).toMatchObject([{ name: 'Question 1', text: 'New\nBoxed' }]);
    expect(said(found.warnings)).toEqual([
      expect.stringContaining('tracked'),
      expect.stringContaining('text box'),
    ]);
  });

  it.each([
    [
      '<w:r><w:object><v:shape><v:imagedata r:id="wmf"/></v:shape><o:OLEObject ProgID="Equation.DSMT4"/></w:object></w:r>',
      'MathType',
    ],
    [picture('wmf'), '(WMF)'],
    [picture('absent'), 'missing'],
    [drawing('<c:chart/>'), 'chart'],
    [drawing('<wps:wsp/>'), 'shapes'],
    ['<w:r><w:instrText> EQ \\f(1,2)</w:instrText></w:r>', 'EQ'],
    ['<w:r><w:sym w:font="Webdings" w:char="F021"/></w:r>', 'Webdings'],
    [run('Hkkjr', '<w:rFonts w:ascii="Kruti Dev 010"/>'), 'Unicode'],
  ])('names the question that holds what cannot be read (%#)', async (content, word) => {
    const found = await read(
      ps('1. One?', 'Ans: 1', '2. Two?'),
      table([run('(a) ') + content, '(b) y']),
      p('Ans: a'),
    );
    expect(found.questions).toHaveLength(1);
    expect(said(found.problems)).toEqual([expect.stringMatching(/^Question 2: /)]);
    expect(found.problems[0].message).toContain(word);
  });

  it.each(['<w:b/>', '<w:highlight w:val="yellow"/>', '<w:color w:val="FF0000"/>'])(
    'warns of an answer shown only by %s, and hides the marking',
    async (marking) => {
      const choices = p('(a) x') + p(run('(b) y', marking));
      const found = await read(p('1. One?'), choices, p('2. Two?'), choices, p('Ans: b'));
      expect(found.questions.map(options)).toEqual([
        ['x', '*y'],
        ['x', '*y'],
      ]);
      expect(said(found.warnings)).toEqual([
        expect.stringMatching(/^Question 1: No answer is written, so B/),
      ]);
    },
  );
});

describe('a table in Word', () => {
  it('is part of its question, even when its cells have labels', async () => {
    const [question] = await clean(
      p('1. Match.'),
      table(['List I', 'List II'], ['1. p', '(a) x'], ['2. q', '(b) y']),
      ps('(a) 1-a', '(b) 1-b', 'Ans: b'),
    );
    expect(question.text).toMatch(/<table>.*List II.*2\. q/s);
    expect(question.options).toHaveLength(2);
  });

  it.each([
    [
      [
        ['(a) w', '(c) y'],
        ['(b) x', '(d) z'],
      ],
      ['w', '*x', 'y', 'z'],
    ],
    [[['(a)', 'w', '(b)', 'x']], ['w', '*x']],
    [[['(1) w', '(2) x']], ['w', '*x']],
    [
      [
        ['', 'P', 'Q'],
        ['(a)', '1', '2'],
        ['(b)', '2', '1'],
      ],
      ['P: 1; Q: 2', '*P: 2; Q: 1'],
    ],
  ])('lays out options (%#)', async (rows, expected) => {
    const [question] = await clean(p('1. Which?'), table(...rows), p('Ans: b'));
    expect([question.text, options(question)]).toEqual(['Which?', expected]);
  });

  it.each([
    [
      [
        ['Question', 'Answer'],
        ['1', 'B'],
        ['2', '7'],
      ],
    ],
    [
      [
        ['Q.No.', 'Ans', 'Q.No.', 'Ans'],
        ['1', 'B', '2', '7'],
      ],
    ],
    [
      [
        ['Q', '1', '2'],
        ['Ans', 'B', '7'],
      ],
    ],
    [[['1. (b)', '2. 7']]],
    [
      [
        ['1.', '(b)'],
        ['2.', '7'],
      ],
    ],
  ])('is a key (%#)', async (rows) => {
    const questions = await clean(ps('1. One?', '(a) x', '(b) y', '2. Two?', 'Answer key'), table(...rows));
    expect([options(questions[0]), questions[1].range]).toEqual([
      ['x', '*y'],
      [7, 7],
    ]);
  });

  it.each([
    [
      [
        ['No.', 'Question', 'A', 'B', 'Answer', 'Marks'],
        ['1', 'Which?', 'x', 'y', 'B', '2'],
      ],
    ],
    [
      [
        ['Question', 'Answer', 'Marks'],
        [ps('Which?', '(a) x', '(b) y'), 'b', '2'],
      ],
    ],
    [
      [
        ['Question', 'Which?'],
        ['Type', 'multiple_choice'],
        ['Option', 'x', 'incorrect'],
        ['Option', 'y', 'correct'],
        ['Marks', '2'],
      ],
    ],
    [
      [
        ['Q.1', 'Which? [2 marks]'],
        ['(A)', 'x'],
        ['(B)', 'y'],
        ['Answer', 'B'],
      ],
    ],
    [[['1', ps('Which? [2 marks]', '(a) x', '(b) y', 'Ans: b')]]],
  ])('holds whole questions (%#)', async (rows) => {
    const questions = await clean(p('Weekly test'), table(...rows));
    expect(questions).toMatchObject([
      { text: 'Which?', marks: 2, options: [{ text: 'x' }, { text: 'y', correct: true }] },
    ]);
  });
});

describe('a file that is no .docx', () => {
  const compound = (stream) =>
    Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(stream, 'utf16le')]);

  it.each([
    [compound('WordDocument'), 'old Word document'],
    [compound('EncryptedPackage'), 'password'],
    [Buffer.from('{\\rtf1'), 'another word processor'],
    [Buffer.from('%PDF-1.7'), 'PDF'],
    [Buffer.from('words'), 'not a Word document'],
    [zipSync({ 'word/document.xml': strToU8('<w:document><w:body>') }), 'not a Word document'],
    [
      zipSync({ 'word/document.xml': strToU8('<a>'.repeat(200) + '</a>'.repeat(200)) }),
      'not a Word document',
    ],
  ])('is named for what it is (%#)', async (bytes, message) => {
    expect(said((await readQuestions(bytes, 'paper.docx')).problems)).toEqual([
      expect.stringContaining(message),
    ]);
  });
});
