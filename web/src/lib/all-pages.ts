import type { FetchPage } from './paged';

/** Fetches every page of a paginated list. */
export async function fetchAllPages<Item>(fetchPage: FetchPage<Item>) {
  const items: Item[] = [];
  let cursor: string | undefined;
  do {
    const page = await fetchPage(cursor);
    items.push(...page.items);
    cursor = page.cursor;
  } while (cursor);
  return items;
}
