import { msg } from '#shared/text/messages';
import { ApiError } from './errors';
import { RETRY, unchanged } from './table';

export class EditedMeanwhile extends ApiError {
  constructor() {
    super(
      409,
      'edited_meanwhile',
      msg('Someone else has saved this since you opened it. Reload to see their changes.'),
    );
  }
}

/** Optimistic lock for a save by staff. `revision` is the one that they loaded, or 0 for a new record. */
export function requireRevision(revision: number) {
  // No item has such a revision, and the next one could not even be sent to the table.
  if (!Number.isSafeInteger(revision + 1)) throw new EditedMeanwhile();
  return { if: unchanged('revision', revision || undefined), orElse: new EditedMeanwhile() };
}

/** Optimistic lock that retries the operation. `read` is the counter as read: 0 or absent for a new item. */
export const retryIfChanged = (counter: 'revision' | 'version', read?: number) =>
  ({ if: unchanged(counter, read || undefined), orElse: RETRY }) as const;
