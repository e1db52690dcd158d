import type { DeletionReason } from '#shared/accounts/privacy/deletion';
import {
  all,
  CONSISTENT,
  equals,
  getItem,
  missing,
  put,
  queryPage,
  remove,
  RETRY,
  SKIP,
  sortable,
  unchanged,
} from '../../platform/table';

interface DeletionRequest {
  userId: string;
  reason: DeletionReason;
  feedback?: string;
  eraseAt: number;
}

const PENDING_DELETIONS = 'DELETIONS';

const key = (userId: string) => ({ pk: `USER#${userId}`, sk: 'DELETION' });

export const putDeletion = (request: DeletionRequest) =>
  put({
    ...key(request.userId),
    type: 'deletion',
    ...request,
    gsi1pk: PENDING_DELETIONS,
    gsi1sk: sortable(request.eraseAt),
  });

export const findDeletion = (userId: string) =>
  getItem<{ eraseAt: number; erasing?: true }>(key(userId), CONSISTENT);

export const findDeletions = (cursor?: string) =>
  queryPage<DeletionRequest>({ index: 'gsi1', pk: PENDING_DELETIONS, descending: true, cursor });

/** Commit with a login. Either this or `beginErasure` wins, so nobody logs in to a half-erased account. */
export const cancelDeletion = (userId: string, read?: { eraseAt: number }) =>
  remove(key(userId), { if: all(missing('erasing'), unchanged('eraseAt', read?.eraseAt)), orElse: RETRY });

/** Skipped if the deletion request was withdrawn or replaced by a later one. */
export const beginErasure = (userId: string, eraseAt: number) =>
  put(
    { ...key(userId), type: 'deletion', eraseAt, erasing: true },
    { if: equals('eraseAt', eraseAt), orElse: SKIP },
  );

export const endErasure = (userId: string) => remove(key(userId));
