import { expect, it } from 'vitest';
import { levelWithin, startingPoint } from './playback';

it.each([
  ['', 42, 42],
  ['#t=10', 42, 10],
  ['#t=0', 42, 0],
  ['#t=9999', 42, 0],
  ['#t=soon', 42, 42],
  ['', 98, 0],
])('with the link %j and %i s saved of 100, starts at %i', (hash, saved, start) => {
  expect(startingPoint(hash, saved, { durationSeconds: 100 })).toBe(start);
});

it.each([
  ['', 0, 600],
  ['', 65, 600],
  ['', 650, 650],
  ['', 698, 600],
  ['#t=620', 650, 620],
  ['#t=9999', 650, 600],
])('with the link %j and %i s saved of a part from 600 to 700, starts at %i', (hash, saved, start) => {
  expect(startingPoint(hash, saved, { startSeconds: 600, durationSeconds: 100 })).toBe(start);
});

it.each([
  [1080, 2],
  [540, 1],
  [360, 1],
  [144, 0],
])('asked for %ip, plays rendition %i', (limit, level) => {
  expect(levelWithin([240, 360, 720], limit)).toBe(level);
});
