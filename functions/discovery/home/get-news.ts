import { notificationsApi } from '#shared/community/notifications/api';
import { makeCourseId } from '#shared/content/catalog/ids';
import { segmentNumber } from '#shared/content/catalog/paths';
import { findNews } from '../../community/notifications';
import { findCachedCatalog } from '../../content/catalog';
import { handle } from '../../platform/http/handle';

function courseIdIn(path: string) {
  const [, streamId = '', course = ''] = path.split('/');
  return makeCourseId(streamId, segmentNumber(course) ?? NaN);
}

export const getNews = handle(notificationsApi.getNews, async () => {
  const [news, { cards }] = await Promise.all([findNews(), findCachedCatalog()]);
  const published = new Set(cards.map(({ id }) => id));
  return { notifications: news.filter(({ path }) => published.has(courseIdIn(path))) };
});
