import { pluralize } from '../../pluralize';

/** Such as `12 lectures and 3 tests`. A test series is not said to have 0 lectures. */
export function describeContents({
  lectureCount,
  testCount = 0,
}: {
  lectureCount: number;
  testCount?: number;
}) {
  const lectures = pluralize(lectureCount, 'lecture');
  const tests = pluralize(testCount, 'test');
  if (testCount === 0) return lectures;
  return lectureCount === 0 ? tests : `${lectures} and ${tests}`;
}
