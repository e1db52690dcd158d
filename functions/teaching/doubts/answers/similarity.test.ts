import { expect, it } from 'vitest';
import { indexAnswer, rankSimilar } from './similarity';

const ANSWERS = [
  [
    'carry',
    'a',
    400,
    "Why is the final carry dropped in two's complement?",
    'It has no place in the register.',
  ],
  ['remainders', 'a', 30, 'Why are the remainders read backwards?', 'The first is the ones place.'],
  ['nand', 'b', 10, 'Why is NAND a universal gate?', 'Every other gate can be built from it.'],
  ['hindi', 'b', 200, 'शेषफल उल्टा क्यों पढ़ते हैं?', 'पहला शेषफल इकाई का अंक है।'],
].map(([id, itemId, seconds, question, answer]) =>
  indexAnswer({ id, place: { itemId, seconds }, question, answer }),
);

it.each([
  ['sir pls explain why we read remainder backwards', 'c', 0, ['remainders']],
  ['What happens to the carry in 2s complement?', 'a', 900, ['carry']],
  ['शेषफल उल्टा क्यों?', 'c', 0, ['hindi']],
  ['', 'a', 50, ['remainders']],
  ['Is NAND universal?', 'a', 390, ['nand', 'carry']],
  ['Why is it so? I did not understand', 'a', 900, []],
  ['How does a latch hold its state when the gate input falls?', 'c', 0, []],
])('"%s" in %s at %d resembles %j', (text, itemId, seconds, ids) => {
  expect(rankSimilar(ANSWERS, { text, place: { itemId, seconds } }).map(({ id }) => id)).toEqual(ids);
});
