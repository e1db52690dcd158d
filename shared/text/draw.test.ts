import { expect, it } from 'vitest';
import { drawText } from './draw';

const toHtml = (text) => drawText({ text });

it.each(['$x^2$', '\\(x^2\\)', '\\[x^2\\]', '$$x^2$$'])('sets %s as mathematics', (source) => {
  for (const text of [source, `Take ${source} and go on`, `${source} comes first`])
    expect(toHtml(text), text).toContain('<msup><mi>x</mi><mn>2</mn></msup>');
  expect(toHtml(`${source} comes first`)).toContain(' comes first</p>');
});

it('leaves prices and code alone', () => {
  expect(toHtml('From $5 to $6, `$x$`')).toBe('<p>From $5 to $6, <code>$x$</code></p>\n');
});

it("shows the academy's own figures", () => {
  expect(toHtml('![A gate](/figure/abc.webp)')).toContain('<img src="/figure/abc.webp" alt="A gate">');
});

it.each([
  '<img src=x onerror=alert(1)>',
  '<script>alert(1)</script>',
  '[here](javascript:alert(1))',
  '![x](https://elsewhere.example/x.png)',
  '$\\href{javascript:alert(1)}{x}$',
  '$\\includegraphics{https://elsewhere.example/x.png}$',
  '$\\broken{<img src=x>$',
  '```"><img src=x>\ncode\n```',
])('keeps %j as text', (source) => {
  expect(toHtml(source)).not.toMatch(/<(img|script|a)\b/);
});
