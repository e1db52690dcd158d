import { notificationsApi } from '#shared/api/notifications';
import { makeCourseId } from '#shared/catalog/ids';
import { segmentNumber } from '#shared/catalog/paths';
import { findShelves } from '../catalog';
import { findNews } from '../notifications';
import { handle } from '../platform/http/handle';

function courseIdIn(path: string) {
  const [, streamId = '', course = ''] = path.split('/');
  return makeCourseId(streamId, segmentNumber(course) ?? NaN);
}

export const getNews = handle(notificationsApi.getNews, async () => {
  const [news, { cards }] = await Promise.all([findNews(), findShelves()]);
  const published = new Set(cards.map(({ id }) => id));
  return { notifications: news.filter(({ path }) => published.has(courseIdIn(path))) };
});
