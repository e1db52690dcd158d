import { accessUntil, type Lockable, mayOpen } from '#shared/commerce/entitlements/access';
import { isAssessment, parseId } from '#shared/content/catalog/ids';
import { MEDIA_ACCESS_LIFETIME, mediaPrefix } from '#shared/content/media/keys';
import { protectedPrefix, toProtectedKey } from '#shared/content/media/protection';
import {
  type CourseItem,
  findCachedCourse,
  findProtectedVideo,
  itemsOf,
  mediaUrlsOf,
  paidVideoOf,
} from '../../content/catalog';
import type { Caller } from '../../platform/caller';
import { FuelRequired, NotFound, PurchaseRequired } from '../../platform/errors';
import type { ReplyExtras } from '../../platform/http/handle';
import { mediaCookies } from '../../platform/media-access';
import { requireOpened } from '../../teaching/batches';

interface AccessContext {
  user: Caller | undefined;
  now: number;
}

export async function getPublishedItem(id: string) {
  const course = await findCachedCourse(parseId(id).courseId);
  const item = course && itemsOf(course).find((candidate) => candidate.id === id);
  if (!item) throw new NotFound('That item');
  return { ...item, outsideFuel: course.outsideFuel, noDownloads: course.noDownloads };
}

export function requireAccess(item: Lockable, { user, now }: AccessContext) {
  if (!mayOpen(user, item, now)) throw item.outsideFuel ? new PurchaseRequired() : new FuelRequired();
}

/** A lecture, notes or slides that the caller may access. A quiz or a test cannot be opened or marked complete. */
export async function getAccessibleItem(id: string, visit: AccessContext) {
  const item = await getPublishedItem(id);
  if (isAssessment(item)) throw new NotFound('That item');
  requireAccess(item, visit);
  await requireOpened(id, visit);
  return item;
}

/**
 * Sets the item's media cookie, which lasts no longer than the student's access, and gives its files' addresses. A
 * paid video is served plain only until its protected copy is ready.
 */
export async function grantMedia(
  item: CourseItem & Lockable,
  { user, now, reply }: AccessContext & { reply: ReplyExtras },
) {
  const video = paidVideoOf(item);
  const isProtected = !!video && !!(await findProtectedVideo(video))?.isReady;
  const expiresAt = Math.min(now + MEDIA_ACCESS_LIFETIME, accessUntil(user, item));
  reply.cookies.push(
    ...(await mediaCookies((isProtected ? protectedPrefix : mediaPrefix)(item.id), expiresAt)),
  );
  return { ...mediaUrlsOf(item, isProtected ? toProtectedKey : undefined), expiresAt };
}
