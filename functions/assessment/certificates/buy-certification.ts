import { randomBytes } from 'node:crypto';
import { certificatesApi } from '#shared/assessment/certificates/api';
import { FREE_RETAKE_WAIT, insufficientCoins } from '#shared/assessment/certificates/rules';
import { mayOpen } from '#shared/commerce/entitlements/access';
import { coinsPhrase } from '#shared/discovery/site/words';
import { msg, phrase } from '#shared/text/messages';
import { HOUR } from '#shared/time';
import { debitCoins } from '../../commerce/coins';
import { type Course, findCachedCourse, itemsOf } from '../../content/catalog';
import { findLetterhead, findSwitches, findWords } from '../../platform/brand';
import type { Caller } from '../../platform/caller';
import { ApiError, FuelRequired, NotFound, PurchaseRequired } from '../../platform/errors';
import { handle } from '../../platform/http/handle';
import { setting } from '../../platform/runtime';
import { transact } from '../../platform/table';
import { type CertificationRecord, isPending } from './model';
import { courseSummary, offerOf, termsOnOffer } from './offers';
import { findCertifications, putCertification } from './store';
import { hasTopGrade, priceOf } from './views';

/** In an academy without coins, a certification comes with its course. */
function requireIncluded(user: Caller, course: Course, [last]: CertificationRecord[], now: number) {
  const { id, outsideFuel } = course;
  if (!mayOpen(user, { id, outsideFuel, paid: itemsOf(course).some(({ paid }) => paid) }, now))
    throw outsideFuel ? new PurchaseRequired() : new FuelRequired();
  const wait = last?.result ? last.result.submittedAt + FREE_RETAKE_WAIT - now : 0;
  if (wait > 0) {
    const count = Math.ceil(wait / HOUR);
    throw new ApiError(
      409,
      'retake_too_soon',
      phrase('You can take this test again in {count, plural, one {# hour} other {# hours}}.', { count }),
    );
  }
}

export const buyCertification = handle(certificatesApi.buy, async ({ user, input, now }) => {
  const [history, course, switches, words, letterhead] = await Promise.all([
    findCertifications(user.id, input.courseId),
    findCachedCourse(input.courseId),
    findSwitches(),
    findWords(),
    findLetterhead(),
  ]);
  const pending = history.find(isPending);
  if (pending) return { certificationId: pending.id };

  const terms = termsOnOffer(course, switches);
  const offer = await offerOf(course, terms);
  if (!course || !terms || !offer) throw new NotFound('A certification for that course');
  if (hasTopGrade(history))
    throw new ApiError(409, 'top_grade', msg('You already hold the best grade in this course.'));
  if (!switches.coins) requireIncluded(user, course, history, now);
  const price = priceOf(history, terms, now);
  if (price > (input.maxPrice ?? price)) {
    throw new ApiError(
      409,
      'price_changed',
      phrase('The price is now {price}. Nothing has been debited.', { price: coinsPhrase(price, words) }),
    );
  }

  const id = `${course.id}-${history.length + 1}-${randomBytes(8).toString('hex')}`;
  const debit = {
    remarks: phrase(history.length > 0 ? 'Retake: {name}' : 'Certification: {name}', { name: course.name }),
    reference: id,
    orElse: new ApiError(409, 'insufficient_coins', insufficientCoins(words)),
  };
  await transact([
    ...(price > 0 ? debitCoins(user.id, price, debit) : []),
    putCertification({
      id,
      userId: user.id,
      course: courseSummary(course),
      price,
      purchasedAt: now,
      terms,
      issuer: letterhead?.name ?? setting('BRAND_NAME'),
      letterhead,
      signatures: offer.signatures,
    }),
  ]);
  return { certificationId: id };
});
