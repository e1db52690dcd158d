import { overviewApi } from '#shared/admin/dashboard/overview-api';
import { HOUR } from '#shared/time';
import { findCourse, lectureCards } from '../../../content/catalog';
import { findSearchMisses } from '../../../discovery/search';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { type RateLimit, consumeRateLimit } from '../../../platform/rate-limits';
import { transact } from '../../../platform/table';
import { enqueue } from '../../../platform/tasks/store';
import { findDropOff, findUsageStatistics } from '../../statistics';

const MISSES_SHOWN = 20;

/** Rate limited because a recount reads every student's progress. */
const RECOUNT_LIMIT: RateLimit = { name: 'surveys', max: 6, window: HOUR };

export const getFigures = handle(overviewApi.getFigures, async () => {
  const [survey, misses] = await Promise.all([findUsageStatistics(), findSearchMisses(MISSES_SHOWN)]);
  return { survey, misses };
});

export const getDepartures = handle(overviewApi.getDepartures, async ({ input: { courseId } }) => {
  const [course, left] = await Promise.all([findCourse(courseId), findDropOff(courseId)]);
  if (!course) throw new NotFound('That course');
  return { lectures: lectureCards(course).map(({ id, name }) => ({ id, name, left: left[id] ?? 0 })) };
});

export const countNow = handle(overviewApi.countNow, async () => {
  await transact([consumeRateLimit(RECOUNT_LIMIT, 'academy'), enqueue('surveyStudents', {})]);
  return {};
});
