import { stringify } from 'csv-stringify/sync';
import { expect, it } from 'vitest';
import { renderText } from '#shared/text/render';
import { readQuestions } from '.';

async function read(row) {
  const table = stringify([{ a: 'x', b: 'y', answer: 'Option A', ...row }], { header: true });
  const { questions, warnings } = await readQuestions(Buffer.from(table), 'bank.csv');
  const [question] = questions;
  const drawn = (text) => renderText({ text, format: question.format });
  return {
    ...question,
    html: [question, ...question.options].map(({ text }) => drawn(text)),
    warnings: warnings.map(({ message }) => message),
  };
}

it('stores HTML as plain text where that is drawn the same', async () => {
  const question = String.raw`<p>Is \(a&lt;b\)<br><strong>not</strong> 2*3?</p><pre><code>  x;</code></pre>`;
  expect(await read({ question, a: '<p>&amp;x</p>' })).toMatchObject({
    text: 'Is \\(a<b\\)\n**not** 2*3?\n\n```\n  x;\n```',
    format: undefined,
    options: [{ text: '&x' }, { text: 'y' }],
    warnings: [],
  });
});

it('keeps a power, and beside it an option that is only text', async () => {
  expect((await read({ question: '1 m<sup>2</sup> is', a: '10<sup>4</sup>', b: 'a<b' })).html).toEqual([
    '<p>1 m<sup>2</sup> is</p>',
    '<p>10<sup>4</sup></p>',
    '<p>a&lt;b</p>',
  ]);
});

it.each([
  [{ question: 'Which makes a paragraph?', a: '<p>', b: '<br>' }, '<p>&lt;p&gt;</p>'],
  [{ question: 'Which header?', a: '#include <stdio.h>' }, '<p>#include &lt;stdio.h&gt;</p>'],
  [{ question: 'Which is valid HTML?', a: '<b>x</b>' }, '<p>&lt;b&gt;x&lt;/b&gt;</p>'],
  [{ question: '<p>How many tag bits?</p>', a: '<b>6</b>' }, '<p><strong>6</strong></p>'],
  [{ question: 'Which is valid HTML?', a: '<b>x</b>', format: 'html' }, '<p><strong>x</strong></p>'],
  [{ question: 'Which?', a: '*x*', format: 'markdown' }, '<p><em>x</em></p>'],
])('tells tags at work from tags that are asked about (%#)', async (row, option) => {
  expect((await read(row)).html[1]).toBe(option);
});

it.each([
  ['<p>Run<script>alert(1)</script></p>', 'A <script> element'],
  ['<p>Take <stdio.h> x</stdio.h></p>', '"</stdio.h>" is not a tag'],
  [String.raw`<p>\(\frac{1}{\)</p>`, 'cannot be drawn'],
])('warns of what %s loses', async (question, warning) => {
  expect((await read({ question })).warnings).toEqual([expect.stringContaining(warning)]);
});

it("leaves the tags in a program's string as text", async () => {
  const row = { question: "What does print('<b>hi</b>') give?", a: '<b>hi</b>', b: 'hi' };
  expect(await read(row)).toMatchObject({ text: row.question, options: [{ text: row.a }, { text: 'hi' }] });
});

it('keeps a bar over a letter', async () => {
  const question = '<p>A + <span style="text-decoration: overline">A</span> is</p>';
  expect((await read({ question })).text).toBe('A + A\u0305 is');
});
