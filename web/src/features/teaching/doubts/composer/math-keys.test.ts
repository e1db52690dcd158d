import { expect, it } from 'vitest';
import { renderText } from '#shared/text/render';
import { MATH_KEYS, pressKey } from './math-keys';

/** Square brackets mark the selection. */
function press(marked, name) {
  const [before, selected, after] = marked.split(/[[\]]/);
  const { text, start, end } = pressKey(
    { text: before + selected + after, start: before.length, end: before.length + selected.length },
    MATH_KEYS.find((key) => key.name === name),
  );
  return `${text.slice(0, start)}[${text.slice(start, end)}]${text.slice(end)}`;
}

it.each([
  ['Why is []?', 'Fraction', 'Why is $\\frac{[a]}{b}$?'],
  ['Why is [2x] odd?', 'Square root', 'Why is $\\sqrt{[2x]}$ odd?'],
  ['$\\frac{[a]}{b}$', 'Power', '$\\frac{{[a]}^{2}}{b}$'],
  ['$x$[]', 'Bar', '$x$ $\\overline{[A]}$'],
  ['2[r]', 'Pi', '2π[]'],
])('%s with %s gives %s', (marked, name, expected) => {
  expect(press(marked, name)).toBe(expected);
});

it('has only keys that can be drawn, alone and inside a formula', () => {
  const texts = MATH_KEYS.flatMap(({ name, tex }) => [
    press('$\\sqrt{[]}$', name),
    ...(tex ? [press('[]', name)] : []),
  ]);
  expect(texts.filter((text) => !renderText({ text: text.replace(/[[\]]/g, '') }).includes('katex'))).toEqual(
    [],
  );
});
