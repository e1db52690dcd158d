import { isFuelActive } from '#shared/commerce/fuel/rules';
import { isAssessment, parseId } from '#shared/content/catalog/ids';
import { MEDIA_ACCESS_LIFETIME } from '#shared/content/media/keys';
import { type CourseItem, findCachedCourse, itemsOf } from '../../content/catalog';
import type { Caller } from '../../platform/caller';
import { FuelRequired, NotFound } from '../../platform/errors';
import type { ReplyExtras } from '../../platform/http/handle';
import { mediaCookies } from '../../platform/media-access';

interface AccessContext {
  user: Caller | undefined;
  now: number;
}

export async function getPublishedItem(id: string) {
  const course = await findCachedCourse(parseId(id).courseId);
  const item = course && itemsOf(course).find((candidate) => candidate.id === id);
  if (!item) throw new NotFound('That item');
  return item;
}

export function requireFuel({ paid }: Pick<CourseItem, 'paid'>, { user, now }: AccessContext) {
  if (paid && !isFuelActive(user?.fuel, now)) throw new FuelRequired();
}

/** A lecture, notes or slides that the caller may access. A quiz or a test cannot be opened or marked complete. */
export async function getAccessibleItem(id: string, visit: AccessContext) {
  const item = await getPublishedItem(id);
  if (isAssessment(item)) throw new NotFound('That item');
  requireFuel(item, visit);
  return item;
}

/** Sets the item's media cookie and returns its expiry, which for a paid item is no later than Fuel's. */
export async function grantMedia(
  item: CourseItem,
  { user, now, reply }: AccessContext & { reply: ReplyExtras },
) {
  const fuelEnd = item.paid ? (user?.fuel?.expiresAt ?? now) : Infinity;
  const expiresAt = Math.min(now + MEDIA_ACCESS_LIFETIME, fuelEnd);
  reply.cookies.push(...(await mediaCookies(item.id, expiresAt)));
  return expiresAt;
}
