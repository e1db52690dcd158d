import { certificatesApi } from '#shared/assessment/certificates/api';
import { findCachedCourse } from '../../content/catalog';
import { findSwitches } from '../../platform/brand';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { isPending } from './model';
import { courseSummary, offerOf, termsOnOffer } from './offers';
import { findCertifications, findLockedName } from './store';
import { hasTopGrade, priceOf, standingOf } from './views';

export const getCertification = handle(certificatesApi.getCertification, async ({ user, input, now }) => {
  const [course, history, lockedName, switches] = await Promise.all([
    findCachedCourse(input.courseId),
    findCertifications(user.id, input.courseId),
    findLockedName(user.id),
    findSwitches(),
  ]);
  const terms = termsOnOffer(course, switches);
  const summary = course && terms ? courseSummary(course) : history[0]?.course;
  if (!summary) throw new NotFound('A certification for that course');

  const standing = standingOf(summary, history, terms);
  const onSale = terms && !standing.pendingId && !hasTopGrade(history);
  const pending = history.find(isPending);
  return {
    ...standing,
    pendingTest: pending && { ...(course?.certification ?? pending.terms), signatures: pending.signatures },
    offer: await offerOf(course, terms),
    priceNow: onSale ? priceOf(history, terms, now) : undefined,
    lockedName,
  };
});
