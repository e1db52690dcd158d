import type { Key, Write } from '../platform/table';

export type StoredItem = Key & { type?: string } & Record<string, unknown>;

/** One step up from the previous format. The site stays online meanwhile, so stores must read both. */
export interface Migration {
  /** The format that the migration brings the table to. */
  format: number;
  /** Printed by `academy migrate`. */
  description: string;
  /** Whether the previous release would misread what this release writes. It then refuses the table. */
  locksOutOlderReleases: boolean;
  /**
   * The writes for one item, or none if it is already migrated. They run as one transaction, and must `SKIP`
   * if the item has changed since it was read: whoever changed it wrote the new format.
   */
  migrate: (item: StoredItem) => Write[];
}
