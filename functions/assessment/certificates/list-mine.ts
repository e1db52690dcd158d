import { certificatesApi } from '#shared/assessment/certificates/api';
import { findCachedCourses } from '../../content/catalog';
import { handle } from '../../platform/http/handle';
import { courseSummary } from './offers';
import { findCertifications } from './store';
import { standingOf } from './views';

export const listMine = handle(certificatesApi.listMine, async ({ user }) => {
  const all = await findCertifications(user.id);
  const latestFirst = all.toSorted((a, b) => b.purchasedAt - a.purchasedAt);
  const bought = [...new Map(latestFirst.map(({ course }) => [course.id, course])).values()];
  const published = await findCachedCourses(bought.map(({ id }) => id));
  const standings = bought.map((summary, index) => {
    const course = published[index];
    const history = all.filter((each) => each.course.id === summary.id);
    return standingOf(course ? courseSummary(course) : summary, history, course?.certification);
  });
  return {
    acquired: standings.filter(({ certificate }) => certificate),
    pending: standings.filter(({ certificate }) => !certificate),
  };
});
