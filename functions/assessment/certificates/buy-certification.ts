import { randomBytes } from 'node:crypto';
import { certificatesApi } from '#shared/assessment/certificates/api';
import { INSUFFICIENT_COINS } from '#shared/assessment/certificates/rules';
import { pluralize } from '#shared/pluralize';
import { debitCoins } from '../../commerce/coins';
import { findCachedCourse } from '../../content/catalog';
import { ApiError, NotFound } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { setting } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { isPending } from './model';
import { courseSummary, offerOf } from './offers';
import { findCertifications, putCertification } from './store';
import { hasTopGrade, priceOf } from './views';

export const buyCertification = handle(certificatesApi.buy, async ({ user, input, now }) => {
  const [history, course] = await Promise.all([
    findCertifications(user.id, input.courseId),
    findCachedCourse(input.courseId),
  ]);
  const pending = history.find(isPending);
  if (pending) return { certificationId: pending.id };

  const offer = await offerOf(course);
  if (!course?.certification || !offer) throw new NotFound('A certification for that course');
  if (hasTopGrade(history))
    throw new ApiError(409, 'top_grade', 'You already hold the best grade in this course.');
  const price = priceOf(history, course.certification, now);
  if (price > (input.maxPrice ?? price)) {
    throw new ApiError(
      409,
      'price_changed',
      `The price is now ${pluralize(price, 'coin')}. Nothing has been debited.`,
    );
  }

  const id = `${course.id}-${history.length + 1}-${randomBytes(8).toString('hex')}`;
  await transact([
    ...debitCoins(user.id, price, {
      remarks: `${history.length > 0 ? 'Retake' : 'Certification'}: ${course.name}`,
      reference: id,
      orElse: new ApiError(409, 'insufficient_coins', INSUFFICIENT_COINS),
    }),
    putCertification({
      id,
      userId: user.id,
      course: courseSummary(course),
      price,
      purchasedAt: now,
      terms: course.certification,
      issuer: setting('BRAND_NAME'),
      signatures: offer.signatures,
    }),
  ]);
  return { certificationId: id };
});
