import pMap from 'p-map';
import { CHARTED_DAYS } from '#shared/admin/statistics/rules';
import { DAY, istDay } from '#shared/time';
import { findNewestProfiles } from '../../accounts/account';
import { findCourses, lectureCards, listCourseCards } from '../../content/catalog';
import { forEachLearner } from '../../learning/items';
import { now } from '../../platform/runtime';
import { pagesOf, transact } from '../../platform/table';
import { onTask } from '../../platform/tasks/run';
import { findUsageStatistics, putCoEnrolment, putDropOff, putUsageStatistics } from './store';
import { ProgressTally } from './tally';
import { estimateVideoUsage } from './video-usage';

async function countSignUps(since: string) {
  const counts = new Map<string, number>();
  for await (const profiles of pagesOf((cursor) => findNewestProfiles({ cursor, limit: 1000 }))) {
    const days = profiles.map(({ createdAt }) => istDay(createdAt));
    for (const day of days) counts.set(day, (counts.get(day) ?? 0) + 1);
    if (days.some((day) => day < since)) break;
  }
  return counts;
}

/** Reads every student's progress once, for the recommendations and the dashboard. */
export const surveyStudents = onTask('surveyStudents', async () => {
  const countedAt = now();
  const days = Array.from({ length: CHARTED_DAYS }, (_, back) => istDay(countedAt - back * DAY)).toReversed();
  const courses = (await findCourses((await listCourseCards()).map(({ id }) => id))).filter(
    (course) => !!course,
  );
  const tally = new ProgressTally(
    new Map(courses.map((course) => [course.id, lectureCards(course).map(({ id }) => id)])),
    countedAt,
  );
  const [before, signUps] = await Promise.all([
    findUsageStatistics(),
    countSignUps(days[0] ?? ''),
    forEachLearner((progress, userId) => tally.add(progress, userId)),
  ]);

  const video = await estimateVideoUsage(courses, tally.activeIds, countedAt);

  // Only a student's latest visit is stored, so earlier days keep the counts made on those days.
  const activeOn = (day: string) =>
    day === istDay(countedAt) ? tally.active.day : before?.days.find((past) => past.day === day)?.active;
  const counted = [...tally.courses.values()].filter(({ lectures }) => lectures.length > 0);
  await pMap(counted, ({ id, left }) => transact([putDropOff(id, left)]), { concurrency: 10 });
  await transact([
    putCoEnrolment(tally.company()),
    putUsageStatistics({
      countedAt,
      active: tally.active,
      days: days.map((day) => ({ day, signUps: signUps.get(day) ?? 0, active: activeOn(day) })),
      courses: counted.map(({ id, begun, finished }) => ({ id, begun, finished })),
      video,
    }),
  ]);
});
