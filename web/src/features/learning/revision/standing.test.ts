import { expect, it } from 'vitest';
import { hasUnseenCards, standingAt } from './standing';

const SAID = { today: '2027-03-10', nextDue: '2027-03-11', streak: 4, studiedToday: true };

it.each([
  ['2027-03-09T23:59:59', true, { today: '2027-03-10', streak: 4, studiedToday: true }, false],
  ['2027-03-10T23:59:59', true, { today: '2027-03-10', streak: 4, studiedToday: true }, false],
  ['2027-03-11T00:00:00', true, { today: '2027-03-11', streak: 4, studiedToday: false }, true],
  ['2027-03-11T00:00:00', false, { streak: 0, studiedToday: false }, true],
  ['2027-03-12T00:00:00', true, { streak: 0, studiedToday: false }, true],
])('carries a kept standing to %s in India, having studied: %s', (time, studiedToday, expected, isBehind) => {
  const standing = standingAt({ ...SAID, studiedToday }, Date.parse(`${time}+05:30`));
  expect(standing).toMatchObject(expected);
  expect(hasUnseenCards(standing)).toBe(isBehind);
});
