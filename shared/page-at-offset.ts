/** One page of a list that is held in memory. Its cursor is the index at which the next page starts. */
export function pageAtOffset<Item>(all: readonly Item[], cursor: string | undefined, size: number) {
  const start = Number(cursor ?? 0);
  const end = start + size;
  return { items: all.slice(start, end), cursor: end < all.length ? String(end) : undefined };
}
