import { certificatesApi } from '#shared/assessment/certificates/api';
import { parseId } from '#shared/content/catalog/ids';
import { findCourses, listAllFaculty, listCourseCards, listStreams } from '../../content/catalog';
import { findBrandName, findSwitches } from '../../platform/brand';
import { cacheByCatalogVersion } from '../../platform/catalog-version';
import { handle } from '../../platform/http/handle';
import { CONSISTENT } from '../../platform/table';
import { describeOffer, termsOnOffer } from './offers';

const findCoursesWithCertification = cacheByCatalogVersion(async () => {
  const [cards, streams] = await Promise.all([listCourseCards(CONSISTENT), listStreams(CONSISTENT)]);
  const ids = cards.filter(({ certification }) => certification).map(({ id }) => id);
  return { streams, courses: await findCourses(ids, CONSISTENT) };
});

export const listOffers = handle(certificatesApi.listOffers, async () => {
  const [{ courses, streams }, faculty, switches, issuer] = await Promise.all([
    findCoursesWithCertification(),
    listAllFaculty(),
    findSwitches(),
    findBrandName(),
  ]);
  return {
    offers: courses.flatMap((course) => {
      const terms = termsOnOffer(course, switches);
      if (!course || !terms) return [];
      const instructors = course.instructorIds.flatMap((id) => faculty.find((each) => each.id === id) ?? []);
      const stream = streams.find(({ id }) => id === parseId(course.id).streamId);
      return describeOffer(course, terms, instructors, issuer, stream);
    }),
  };
});
