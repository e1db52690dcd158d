import { ApiError } from './errors';
import { RETRY, unchanged } from './table';

class EditedMeanwhile extends ApiError {
  constructor() {
    super(
      409,
      'edited_meanwhile',
      'Someone else has saved this since you opened it. Reload to see their changes.',
    );
  }
}

/** Guards a save by staff. `revision` is the one that they began from: 0 for what was never saved. */
export function stillAt(revision: number) {
  // Nothing is at that revision, and the next one could not even be sent to the table.
  if (!Number.isSafeInteger(revision + 1)) throw new EditedMeanwhile();
  return { if: unchanged('revision', revision || undefined), orElse: new EditedMeanwhile() };
}

/** Guards a write by the counter of what it was made from, which is 0 or absent if that did not exist. */
export const asRead = (counter: 'revision' | 'version', read?: number) =>
  ({ if: unchanged(counter, read || undefined), orElse: RETRY }) as const;
