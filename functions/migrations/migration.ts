import type { Key } from '../platform/table';

export type StoredItem = Key & { type?: string } & Record<string, unknown>;

type Work = () => Promise<unknown>;

/** One step up from the previous format. The site stays online meanwhile, so stores must read both. */
export interface Migration {
  /** The format that the migration brings the table to. */
  format: number;
  /** Printed by `academy migrate`. */
  description: string;
  /** Whether the previous release would misread what this release writes. It then refuses the table. */
  locksOutOlderReleases: boolean;
  /**
   * Returns the work that one item needs, or nothing if it is already migrated. The work may be cut short or run twice
   * at once. It must not overwrite what has been saved since the item was read, which is in the new format.
   */
  plan: (item: StoredItem) => Work | undefined | Promise<Work | undefined>;
  /** How many items are worked on at once. */
  concurrency: number;
}

export const isCourse = ({ type }: StoredItem) => type === 'course' || type === 'courseDraft';
