import { describe, expect, it } from 'vitest';
import {
  describeAnswer,
  judgeStoredAnswer,
  mistakesIn,
  showKey,
  showQuestion,
} from '#shared/assessment/questions/answering';
import { renderText } from '#shared/text/render';
import { handlerOf } from '.';
import { drawLayout, layoutByText, readLayout, toClientAnswer, toStoredAnswer, wordingHash } from '..';

const ordering = (items) => ({ kind: 'ordering', text: 'Order', items: items.split(' ') });

const matching = (pairs, spareChoices) => ({
  kind: 'matching',
  text: 'Match',
  pairs: Object.entries(pairs).map(([left, right]) => ({ left, right })),
  spareChoices,
});

const CAPITALS = matching({ India: 'Delhi', Japan: 'Tokyo' }, ['Agra']);

/** The stored answer of a student who picks the options with these texts. */
function picking(question, ...texts) {
  const layout = readLayout(drawLayout(question));
  const { options } = showQuestion(question, layout);
  const answer = texts.map((text) => options.find((option) => option.text === text)?.id ?? '');
  const stored = toStoredAnswer(layout, answer);
  expect(toClientAnswer(layout, stored)).toEqual(answer.some(Boolean) ? answer : null);
  return stored;
}

it.each([
  [CAPITALS, ['Delhi', 'Tokyo'], 'right'],
  [CAPITALS, ['Tokyo', 'Delhi'], 'wrong'],
  [CAPITALS, ['Delhi', ''], 'wrong'],
  [CAPITALS, ['', ''], 'left'],
  [matching({ a: 'x', b: 'x', c: 'y' }), ['x', 'x', 'y'], 'right'],
  [ordering('c a b'), ['c', 'a', 'b'], 'right'],
  [ordering('c a b'), ['c', 'a'], 'wrong'],
  [ordering('c a b'), ['c', 'a', 'b', 'b'], 'wrong'],
  [{ ...ordering('c a b'), marksToAll: true }, [], 'right'],
])('gives no part marks (%#)', (question, texts, outcome) => {
  expect(judgeStoredAnswer(question, picking(question, ...texts))).toBe(outcome);
});

describe.each([
  [ordering('a b c'), ordering('c a b')],
  [CAPITALS, matching({ India: 'Agra', Japan: 'Delhi' }, ['Tokyo'])],
])('two questions that differ only in their key (%#)', (one, other) => {
  it('look the same in every layout, and have the same ids and wording', () => {
    const byText = (question) =>
      showQuestion(question, layoutByText(question)).options.toSorted((a, b) => a.id - b.id);
    const layout = readLayout(drawLayout(one));
    expect(showQuestion(one, layout)).toEqual(showQuestion(other, layout));
    expect(showKey(one, layout)).not.toEqual(showKey(other, layout));
    expect(byText(one)).toEqual(byText(other));
    expect(wordingHash(one)).toBe(wordingHash(other));
  });

  it('are shown in every order, even with shuffling off', () => {
    expect(new Set(Array.from({ length: 300 }, () => drawLayout(one, { shuffleOptions: false }))).size).toBe(
      6,
    );
  });
});

describe('a regrade', () => {
  it.each([
    ['an order', ordering('one three two'), ordering('one two three'), ['one', 'two', 'three']],
    ['an order and two typos', ordering('zne thre two'), ordering('three one two'), ['thre', 'zne', 'two']],
    ['an order that gains an item', ordering('b a'), ordering('a x b'), ['a', 'b']],
    ['a pair', CAPITALS, matching({ Japan: 'Tokyo', India: 'Agra' }, ['Delhi']), ['Agra', 'Tokyo']],
    [
      'a pair and a typo',
      CAPITALS,
      matching({ India: 'Agra', Japan: 'Tokio' }, ['Delhi']),
      ['Agra', 'Tokyo'],
    ],
    [
      'a match that was not on offer',
      CAPITALS,
      matching({ India: 'Pune', Japan: 'Tokyo' }, ['Agra', 'Delhi']),
      ['Agra'],
    ],
  ])('follows the correction of %s', (_, asked, current, texts) => {
    const answer = picking(asked, ...texts);
    expect(judgeStoredAnswer(asked, answer)).toBe('wrong');
    expect(judgeStoredAnswer(handlerOf(asked).correct(asked, current), answer)).toBe('right');
  });

  it.each([
    [ordering('a b c'), ordering('a b')],
    [matching({ a: 'x', b: 'y', c: 'z' }), matching({ a: 'x', b: 'y' })],
    [ordering('a b'), CAPITALS],
  ])('does not guess at a question that has lost a part or its kind (%#)', (asked, current) => {
    expect(handlerOf(asked).correct(asked, current)).toBeUndefined();
  });
});

it('names only the wrong pairs as mistakes', () => {
  expect(mistakesIn(CAPITALS, picking(CAPITALS, 'Agra', 'Tokyo'))).toEqual(['India → Agra']);
});

it.each(['plain', 'markdown', 'html'])('shows what a student typed as text in a %s question', (format) => {
  const text = describeAnswer(
    { kind: 'short', text: 'Q', format },
    '` ![x](/figure/a.webp) <b>$x$</b> **y**',
  );
  expect(renderText({ text, format })).not.toMatch(/<img|<b>|<strong|katex/);
});
