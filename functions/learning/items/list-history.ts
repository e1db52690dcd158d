import { learningApi } from '#shared/learning/items/api';
import { handle } from '../../platform/http/handle';
import { withItems } from './describe-items';
import { listViewings } from './store';

const PAGE_SIZE = 24;

/** Sorted in memory, because an index would double the cost of every saved position. */
export const listHistory = handle(learningApi.listHistory, async ({ user, input }) => {
  const viewings = (await listViewings(user.id)).toSorted((a, b) => b.openedAt - a.openedAt);
  const start = Number(input.cursor ?? 0);
  const end = start + PAGE_SIZE;
  return {
    items: await withItems(viewings.slice(start, end)),
    cursor: end < viewings.length ? String(end) : undefined,
  };
});
