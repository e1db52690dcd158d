import { DomUtils, parseDocument } from 'htmlparser2';
import { describe, expect, it } from 'vitest';
import { TEXT_FORMATS } from './formats';
import { renderExcerpt, renderText } from './render';
import { findRenderProblems } from './render-problems';

const draw = (text, format) => renderText({ text, format });
const shown = (text) => DomUtils.textContent(parseDocument(draw(text).replaceAll('<br>', '\n')));
const formulasIn = (html) =>
  DomUtils.getElementsByTagName('annotation', parseDocument(html)).map((each) =>
    DomUtils.textContent(each).trim(),
  );
const faultsOf = (text) => findRenderProblems({ text, name: 'the question' });

describe('plain text', () => {
  it.each([
    '2*3*4',
    '__init__ and _x_',
    String.raw`C:\*.txt or \\server\share`,
    '#',
    '# of states',
    '> 5',
    '- 5',
    '1.',
    '---',
    '(0+1)*0(0+1)*',
    'x = *p**p + 2**3**2',
    'f(**a, **b)',
    '[a](b) and ![i](x)',
    '&amp; &lt;',
    '<p> and <stdio.h>',
    "`a' and `b'",
    'if (a) {\n    b;\n\tc;\n}',
    'From $5 to $10',
    '$ 5, $ 10 or 5$ + 6$',
    'echo $HOME/$USER $1 $2',
    'If P $ Q $ R, then',
    'P$Q$R, A$B#C$D, P$Q and R$S',
    '|x| + |y|',
  ])('shows %j as it is written', (text) => {
    expect(shown(text)).toBe(text);
  });

  it.each([
    ['It is **not so**.', '<p>It is <strong>not so</strong>.</p>'],
    ['Take `**$x$**`', '<p>Take <code>**$x$**</code></p>'],
    ['```c\n  a < b;\n```', '<pre><code>  a &lt; b;</code></pre>'],
    ['a | b\n--|--\n1 | 2', '<table><tr><th>a</th><th>b</th></tr><tr><td>1</td><td>2</td></tr></table>'],
    ['![A gate](/figure/abc.webp)', '<p><img src="/figure/abc.webp" alt="A gate"></p>'],
    ['a\n  b', '<p style="white-space: pre-wrap">a<br>  b</p>'],
  ])('draws the marks of %j', (text, html) => {
    expect(draw(text)).toBe(html);
  });
});

it('draws Markdown when it is asked for, and leaves its TeX alone', () => {
  expect(draw('- *one*\n- two', 'markdown')).toBe('<ul><li><em>one</em></li><li>two</li></ul>');
  expect(formulasIn(draw('$a*b*c_1 \\{d_2\\}$', 'markdown'))).toEqual(['a*b*c_1 \\{d_2\\}']);
});

describe('HTML', () => {
  it.each([
    ['<div>m<sup>2</sup><br>H<sub>2</sub>O</div>', '<p>m<sup>2</sup><br>H<sub>2</sub>O</p>'],
    ['<span style="font-weight: bold" onclick="x()">a</span>', '<p><strong>a</strong></p>'],
    ['<ol type="i" start="2"><li>a<li>b</ol>', '<ol type="i" start="2"><li>a</li><li>b</li></ol>'],
    ['<table><tr><td colspan="2">a</td></tr></table>', '<table><tr><td colspan="2">a</td></tr></table>'],
    ['<p>a<b and c>d, <stdio.h></p>', '<p>a&lt;b and c&gt;d, &lt;stdio.h&gt;</p>'],
    ['<a href="https://example.org/x">here</a>', '<p>here (https://example.org/x)</p>'],
  ])('draws %j', (text, html) => {
    expect(draw(text, 'html')).toBe(html);
  });

  it('draws TeX in pseudocode, and nothing that is only code', () => {
    const html = draw(String.raw`<pre>take \(R_{i}\); sed 's/\(a*\)//' $x$</pre>`, 'html');
    expect(formulasIn(html)).toEqual(['R_{i}']);
  });
});

describe('TeX', () => {
  it.each(['$x^2$', '$ x^2 $', '\\(x^2\\)', '\\[x^2\\]', '$$x^2$$'])('draws %s', (source) => {
    for (const text of [source, `Take ${source} and go on`, `At $5, ${source} costs $10`])
      expect(formulasIn(draw(text)), text).toEqual(['x^2']);
  });

  it.each([String.raw`$\ce{H2O}$`, String.raw`$\mbox{none}$`, '$50%$', String.raw`$\text{if $x$} y$`])(
    'draws %s without a fault',
    (text) => {
      expect(formulasIn(draw(text))).toHaveLength(1);
      expect(faultsOf(text)).toEqual([]);
    },
  );

  it.each([
    [String.raw`$\frac{1}{$`, String.raw`"$\frac{1}{$" in the question cannot be drawn: its brackets`],
    [String.raw`$\nosuch$`, String.raw`\nosuch is not a known command`],
    [`$${'{'.repeat(2500)}x${'}'.repeat(2500)}$`, 'nested too deeply'],
    [String.raw`$\def\a#1{#1#1}\a{\a{x}}$`, 'defines a command'],
    [String.raw`Take \frac{1}{2}`, 'looks like TeX'],
  ])('shows a faulty formula as written, and names it (%#)', (text, fault) => {
    expect(shown(text)).toBe(text);
    expect(faultsOf(text)).toEqual([expect.stringContaining(fault)]);
  });
});

describe.each(TEXT_FORMATS)('in the format %s', (format) => {
  it.each([
    '<img src=x onerror=alert(1)>',
    '<img src="/figure/a.webp&quot; onerror=&quot;alert(1)">',
    '<script>alert(1)</script>',
    '<svg onload="alert(1)"></svg><iframe src="x"></iframe>',
    '<a href="javascript:alert(1)">here</a>',
    '[here](javascript:alert(1))',
    '![x](https://elsewhere.example/x.png)',
    '$\\href{javascript:alert(1)}{x}$',
    '$\\includegraphics{https://elsewhere.example/x.png}$',
    '$\\broken{<img src=x>$',
    '```"><img src=x>\ncode\n```',
  ])('nothing in %j can run or be fetched', (text) => {
    expect(draw(text, format)).not.toMatch(/<(img|script|a|svg|iframe)\b/);
  });

  it.each(['<ul><li>', '<sup>', '> ', '[', '**a ', '$', '`'])('%j, 2,000 times over, is drawn', (part) => {
    expect(draw(`${part.repeat(2000)}x\n\nend</li></ul></sup>`, format)).toContain('end');
  });
});

it('makes an address a link only where it is asked to', () => {
  const text = 'See https://example.org/a?b=1&c=2.';
  expect(renderText({ text })).not.toContain('<a');
  expect(renderText({ text }, { links: true })).toContain(
    '<a href="https://example.org/a?b=1&amp;c=2" target="_blank"',
  );
});

it('draws an excerpt on one line, and never cuts a formula', () => {
  expect(renderExcerpt({ text: 'Is `a<b`\n\ntrue or false?' }, 11)).toBe('Is <code>a&lt;b</code> true…');
  const html = renderExcerpt({ text: 'Find $x^2 + y^2$ here' }, 8);
  expect([formulasIn(html), html.at(-1)]).toEqual([['x^2 + y^2'], '…']);
});
