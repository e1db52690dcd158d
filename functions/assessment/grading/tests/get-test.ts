import { toMarks } from '#shared/assessment/grading/marking';
import { type ListedTest, testsApi } from '#shared/assessment/tests/api';
import { findProfiles } from '../../../accounts/account';
import { findCachedCourse, itemsOf, testOf } from '../../../content/catalog';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import {
  describeTest,
  findCachedTest,
  findEntries,
  findTestStates,
  loadRanking,
  type PublishedTest,
  requireTest,
} from '../../tests';

const shownRankingOf = ({ phase, schedule, state }: PublishedTest) =>
  phase === 'released' || schedule.closesAt === undefined ? state.ranking : undefined;

export function listedTestOf(test: PublishedTest): ListedTest {
  const { id, name, path, paid, phase, outline, schedule } = test;
  return {
    id,
    name,
    path,
    paid,
    phase,
    ...outline,
    ...schedule,
    candidates: shownRankingOf(test)?.candidates,
  };
}

export const listTests = handle(testsApi.listTests, async ({ input }) => {
  const course = await findCachedCourse(input.courseId);
  if (!course) throw new NotFound('That course');
  const ids = itemsOf(course)
    .filter(testOf)
    .map(({ id }) => id);
  const states = await findTestStates(ids);
  return {
    tests: states.flatMap((state, at) => describeTest(course, ids[at] ?? '', state) ?? []).map(listedTestOf),
  };
});

async function findToppers(test: PublishedTest) {
  const shown = shownRankingOf(test);
  const { toppers = [] } = shown ? await loadRanking(shown.id) : {};
  const userIds = toppers.map(({ userId }) => userId);
  const [entries, profiles] = await Promise.all([findEntries(test.id, userIds), findProfiles(userIds)]);
  return toppers.map(({ rank, parts }, at) => ({
    rank,
    marks: toMarks(parts),
    name: entries[at]?.showName ? profiles[at]?.name : undefined,
  }));
}

export const getTest = handle(testsApi.getTest, async ({ input }) => {
  const test = requireTest(await findCachedTest(input.id));
  const { pattern, marking, partMarks, ownMarks, tieBreaks, calculator, challengeHours } = test.settings;
  return {
    ...listedTestOf(test),
    pattern,
    marking,
    partMarks,
    ownMarks,
    tieBreaks,
    calculator,
    challengeHours,
    course: test.course,
    toppers: await findToppers(test),
  };
});
