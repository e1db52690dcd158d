import { learningApi } from '#shared/learning/items/api';
import { pageAtOffset } from '#shared/page-at-offset';
import { handle } from '../../platform/http/handle';
import { withItems } from './describe-items';
import { listViewings } from './store';

const PAGE_SIZE = 24;

/** Sorted in memory, because an index would double the cost of every saved position. */
export const listHistory = handle(learningApi.listHistory, async ({ user, input }) => {
  const viewings = (await listViewings(user.id)).toSorted((a, b) => b.openedAt - a.openedAt);
  const { items, cursor } = pageAtOffset(viewings, input.cursor, PAGE_SIZE);
  return { items: await withItems(items), cursor };
});
