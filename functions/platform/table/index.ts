export {
  all,
  any,
  atLeast,
  atMost,
  contains,
  equals,
  exists,
  greaterThan,
  lessThan,
  matching,
  missing,
  not,
  sizeBelow,
  unchanged,
} from './conditions';
export { orderedId } from './ordered-id';
export { CONSISTENT, getItem, getItems, pagesOf, queryAll, queryPage, type ReadOptions } from './read';
export { backOff, retryOnAnyError, retryOnStaleRead, StaleRead } from './retry';
export { type Key, sortable } from './schema';
export { stableJson } from './stable-json';
export { transact } from './transact';
export { type Guard, type OrElse, put, remove, RETRY, SKIP, update, type Write } from './writes';
