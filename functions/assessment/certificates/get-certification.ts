import { certificatesApi } from '#shared/assessment/certificates/api';
import { findCachedCourse } from '../../content/catalog';
import { NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { isPending } from './model';
import { courseSummary, offerOf } from './offers';
import { findCertifications, findLockedName } from './store';
import { hasTopGrade, priceOf, standingOf } from './views';

export const getCertification = handle(certificatesApi.getCertification, async ({ user, input, now }) => {
  const [course, history, lockedName] = await Promise.all([
    findCachedCourse(input.courseId),
    findCertifications(user.id, input.courseId),
    findLockedName(user.id),
  ]);
  const terms = course?.certification;
  const summary = course && terms ? courseSummary(course) : history[0]?.course;
  if (!summary) throw new NotFound('A certification for that course');

  const standing = standingOf(summary, history, terms);
  const onSale = terms && !standing.pendingId && !hasTopGrade(history);
  const pending = history.find(isPending);
  return {
    ...standing,
    pendingTest: pending && { ...(terms ?? pending.terms), signatures: pending.signatures },
    offer: await offerOf(course),
    priceNow: onSale ? priceOf(history, terms, now) : undefined,
    lockedName,
  };
});
