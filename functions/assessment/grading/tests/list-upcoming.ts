import { testsApi } from '#shared/assessment/tests/api';
import { DAY } from '#shared/time';
import { findCachedCatalog, findPublishedCourses, itemsOf, testOf } from '../../../content/catalog';
import { handle } from '../../../platform/http/handle';
import { describeTest, findTestStates } from '../../tests';
import { listedTestOf } from './get-test';

const UPCOMING_COUNT = 8;

/** Only its state says whether a test has been extended, and states are read for this long after the set close. */
const EXTENSIONS_SOUGHT = 7 * DAY;

export const listUpcomingTests = handle(testsApi.listUpcomingTests, async ({ now }) => {
  const { cards } = await findCachedCatalog();
  const courses = await findPublishedCourses(cards.filter(({ testCount }) => testCount).map(({ id }) => id));
  const scheduled = courses

    .flatMap((course) =>
      itemsOf(course).map((item) => {
        const { opensAt = 0, closesAt } = testOf(item)?.settings ?? {};
        // A test that stays open is news only until it opens.
        return { course, id: item.id, opensAt, listedUntil: closesAt ?? opensAt };
      }),
    )
    .toSorted((a, b) => a.opensAt - b.opensAt);
  const candidates = [
    ...scheduled.filter(({ listedUntil }) => listedUntil <= now && listedUntil > now - EXTENSIONS_SOUGHT),
    ...scheduled.filter(({ listedUntil }) => listedUntil > now).slice(0, UPCOMING_COUNT),
  ];
  const states = await findTestStates(candidates.map(({ id }) => id));
  const tests = states
    .flatMap((state, at) => describeTest(candidates[at]?.course, candidates[at]?.id ?? '', state) ?? [])
    .filter(({ schedule }) => (schedule.closesAt ?? schedule.opensAt ?? 0) > now)
    .slice(0, UPCOMING_COUNT);
  return { tests: tests.map((test) => ({ ...listedTestOf(test), courseName: test.course.name })) };
});
