import { catalogApi } from '#shared/content/catalog/api';
import { parseId } from '#shared/content/catalog/ids';
import { handle } from '../../platform/http/handle';
import { findCachedCatalog } from './store';

export const getCatalog = handle(catalogApi.getCatalog, async () => {
  const { streams, cards } = await findCachedCatalog();
  const courses = cards.toSorted((a, b) => a.order - b.order);
  return {
    streams: streams
      .toSorted((a, b) => a.priority - b.priority)
      .map((stream) => ({
        ...stream,
        courses: courses.filter(({ id }) => parseId(id).streamId === stream.id),
      }))
      .filter((stream) => stream.courses.length > 0),
  };
});
