import { MEDIA_ACCESS_LIFETIME } from '#shared/content/media/keys';
import type { ReplyExtras } from '../../platform/http/handle';
import { mediaCookies } from '../../platform/media-access';
import { now } from '../../platform/runtime';

/** Sets the cookies that open a folder of photos. */
export async function openFolder(folder: string, reply: ReplyExtras) {
  reply.cookies.push(...(await mediaCookies(folder, now() + MEDIA_ACCESS_LIFETIME)));
}
