import type { Key, Write } from '../platform/table';

export type StoredItem = Key & { type?: string } & Record<string, unknown>;

/** One step from the format before it. The site serves while it runs, so a store has to read both forms. */
export interface Migration {
  /** The format that it brings the table to. */
  format: number;
  /** What it does, for `academy migrate` to print. */
  description: string;
  /** Whether the release before it would misread what this release writes. That release then refuses the table. */
  locksOutOlderReleases: boolean;
  /**
   * What one item needs, which is nothing if it is in the new form already. The writes are one transaction, and have to
   * `SKIP` if the item has changed since it was read: whoever changed it wrote the new form.
   */
  migrate: (item: StoredItem) => Write[];
}
