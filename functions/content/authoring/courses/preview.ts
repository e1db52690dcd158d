import { studioApi } from '#shared/content/authoring/api';
import { isAssessment, parseId } from '#shared/content/catalog/ids';
import { MEDIA_ACCESS_LIFETIME, mediaPrefix } from '#shared/content/media/keys';
import { NotFound } from '../../../platform/errors';
import { handle } from '../../../platform/http/handle';
import { mediaCookies } from '../../../platform/media-access';
import { mediaUrlsOf, courseOutline, itemsOf, salesPageOf } from '../../catalog';
import { getWorkspace } from '../editing';
import { publishablePart } from '../readiness';

export const previewCourse = handle(studioApi.previewCourse, async ({ input }) =>
  courseOutline(publishablePart((await getWorkspace(input.id)).course)),
);

export const previewSalesPage = handle(studioApi.previewSalesPage, async ({ input }) =>
  salesPageOf(publishablePart((await getWorkspace(input.id)).course)),
);

export const previewItem = handle(studioApi.previewItem, async ({ input, now, reply }) => {
  const { course } = await getWorkspace(parseId(input.id).courseId);
  const item = itemsOf(publishablePart(course)).find((each) => each.id === input.id && !isAssessment(each));
  if (!item) throw new NotFound('That item');
  const expiresAt = now + MEDIA_ACCESS_LIFETIME;
  reply.cookies.push(...(await mediaCookies(mediaPrefix(item.id), expiresAt)));
  return { ...mediaUrlsOf(item), chapterMarks: item.chapterMarks, positionSeconds: 0, expiresAt };
});
