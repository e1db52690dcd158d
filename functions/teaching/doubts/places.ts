import { mayOpen } from '#shared/commerce/entitlements/access';
import { isAssessment } from '#shared/content/catalog/ids';
import { lectureEndSeconds } from '#shared/learning/items/lecture-span';
import type { Place } from '#shared/teaching/doubts/fields';
import { PRACTICE } from '#shared/teaching/doubts/rules';
import { msg } from '#shared/text/messages';
import type { LibraryRow } from '../../assessment/library';
import { loadOffer, mayPractise } from '../../assessment/subjects';
import { findCachedCourse, itemCards, startSecondsOf } from '../../content/catalog';
import { getPublishedItem, requireAccess } from '../../learning/items';
import type { Caller } from '../../platform/caller';
import { FuelRequired, InvalidInput, NotFound } from '../../platform/errors';
import { findOpenings, requireOpened } from '../batches';
import { findQuestionStandings } from './secrecy';

export interface Visit {
  user: Caller;
  now: number;
}

async function loadPracticeCheck(visit: Visit) {
  const offer = await loadOffer();
  return ({ subject = '' }: LibraryRow) => mayPractise(offer.subjectNamed(subject), visit);
}

/** A question that an exam has since taken is accepted and held, because a refusal would tell the student so. */
async function checkQuestion({ itemId, questionId }: Place, visit: Visit): Promise<Place> {
  if (!questionId) throw new InvalidInput(msg('place.questionId: Name the question'));
  const { record, isSeen } = (await findQuestionStandings(visit.user.id, [questionId])).get(questionId) ?? {};
  if (!record || !isSeen) throw new NotFound('That question');
  if (!itemId && !(await loadPracticeCheck(visit))(record)) throw new FuelRequired();
  return { itemId, questionId };
}

/** Returns the place with only the fields that its kind has, if the student may ask there. */
export async function checkPlace(place: Place, visit: Visit): Promise<Place> {
  const { itemId, seconds, page } = place;
  if (!itemId) return checkQuestion(place, visit);
  const item = await getPublishedItem(itemId);
  requireAccess(item, visit);
  await requireOpened(itemId, visit);
  if (isAssessment(item)) return checkQuestion(place, visit);
  if (item.kind !== 'lecture') return { itemId, page: page && Math.min(page, item.pages ?? page) };
  const end = lectureEndSeconds({ ...item, startSeconds: startSecondsOf(item) });
  return { itemId, seconds: seconds && Math.floor(Math.min(seconds, end)) };
}

async function findOpenItemIds(courseId: string, { user, now }: Visit) {
  const [course, openings] = await Promise.all([
    findCachedCourse(courseId),
    findOpenings(user, now, courseId),
  ]);
  const items = course ? itemCards(course) : [];
  return new Set(
    items.filter((item) => mayOpen(user, item, now) && !openings.has(item.id)).map(({ id }) => id),
  );
}

/** Keeps those of a course's published answers whose places are open to the student. */
export async function keepReadable<Entry extends { place: Place }>(
  courseId: string,
  entries: Entry[],
  visit: Visit,
) {
  if (entries.length === 0) return [];
  const [openIds, isOpenInPractice, standings] = await Promise.all([
    courseId === PRACTICE ? undefined : findOpenItemIds(courseId, visit),
    courseId === PRACTICE ? loadPracticeCheck(visit) : undefined,
    findQuestionStandings(
      visit.user.id,
      entries.flatMap(({ place }) => place.questionId ?? []),
    ),
  ]);
  return entries.filter(({ place: { itemId, questionId } }) => {
    if (itemId && !openIds?.has(itemId)) return false;
    if (!questionId) return true;
    const standing = standings.get(questionId);
    return (
      !!standing?.isSeen && !standing.isSecret && (!isOpenInPractice || isOpenInPractice(standing.record))
    );
  });
}
