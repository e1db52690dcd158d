import { expect, it } from 'vitest';
import { DAY, istDay } from '../../time';
import { MAX_SERIES_CLASSES, weeklyStarts } from './rules';

it("repeats on India's weekdays, also just after its midnight", () => {
  const monday = Date.parse('2027-01-04T00:30+05:30');
  expect(weeklyStarts(monday, [1, 0], monday + 14 * DAY).map(istDay)).toEqual([
    '2027-01-04',
    '2027-01-10',
    '2027-01-11',
    '2027-01-17',
  ]);
  expect(weeklyStarts(monday, [3], monday + DAY)).toEqual([]);
  expect(weeklyStarts(monday, [1], Infinity)).toHaveLength(MAX_SERIES_CLASSES + 1);
});
