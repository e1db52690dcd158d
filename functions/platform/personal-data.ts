import type { Key } from './table';

export type OwnItem = Key & { type: string } & Record<string, unknown>;

/** What an area stores about a person. Export and erasure rely on it alone; a test checks it is complete. */
export interface PersonalData {
  /** Item types under `USER#<id>`, all of which are erased, each with the fields that an export shows. */
  own?: Record<string, string[]>;
  /** Leaves out of an export a field of an `own` item that the student may not see yet. */
  isWithheld?: (item: OwnItem, field: string) => boolean;
  /** Item types under other keys, which `erase` removes or makes anonymous. */
  elsewhere?: string[];
  /** Item types that are kept after erasure because the law requires it. */
  retained?: string[];
  /** Item types that hold no student's name, contact or text. */
  impersonal?: string[];
  /** What an export shows besides the `own` items, by kind. */
  find?: (userId: string) => Promise<Record<string, unknown[]>>;
  /** Runs while the `own` items still exist, so it can follow their references. Must be idempotent. */
  erase?: (userId: string) => Promise<unknown>;
  /** Prefixes of the person's files. The manifest's `PERSONAL_FOLDERS` has to cover them. */
  files?: (userId: string) => string[];
}

export const platformData: PersonalData = {
  own: { access: ['roles', 'fuel', 'authTime', 'suspended', 'batches', 'visits'], connection: [] },
  // These types may hold an account id, which identifies nobody once the account is erased.
  impersonal: ['format', 'edition', 'task', 'limit', 'audit', 'siteContent', 'mailTurn', 'mailSuppression'],
};
