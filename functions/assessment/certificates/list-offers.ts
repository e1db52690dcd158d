import { certificatesApi } from '#shared/assessment/certificates/api';
import { parseId } from '#shared/content/catalog/ids';
import { findCourses, listAllFaculty, listCourseCards, listStreams } from '../../content/catalog';
import { cacheByCatalogVersion } from '../../platform/catalog-version';
import { handle } from '../../platform/http/handle';
import { CONSISTENT } from '../../platform/table';
import { describeOffer } from './offers';

const findCoursesWithCertification = cacheByCatalogVersion(async () => {
  const [cards, streams] = await Promise.all([listCourseCards(CONSISTENT), listStreams(CONSISTENT)]);
  const ids = cards.filter(({ certification }) => certification).map(({ id }) => id);
  return { streams, courses: await findCourses(ids, CONSISTENT) };
});

export const listOffers = handle(certificatesApi.listOffers, async () => {
  const [{ courses, streams }, faculty] = await Promise.all([
    findCoursesWithCertification(),
    listAllFaculty(),
  ]);
  return {
    offers: courses.flatMap((course) => {
      if (!course?.certification) return [];
      const instructors = course.instructorIds.flatMap((id) => faculty.find((each) => each.id === id) ?? []);
      const stream = streams.find(({ id }) => id === parseId(course.id).streamId);
      return describeOffer(course, course.certification, instructors, stream);
    }),
  };
});
