import { randomUUID } from 'node:crypto';
import type { AuditAction } from '#shared/admin/dashboard/audit';
import { istMonth } from '#shared/time';
import { now } from './runtime';
import { put, queryPage, sortable } from './table';

export interface AuditEntry {
  /** A user's id, or `cli` for someone who holds the stack's own credentials. */
  actor: string;
  action: AuditAction;
  /** The id of what was acted on. */
  subject: string;
  /** For a subject that may be gone when the entry is read. Never a student's name, which erasure must reach. */
  subjectName?: string;
  reason?: string;
}

const partition = (month: string) => `AUDIT#${month}`;

/** Commit it with the action itself, so that neither can exist without the other. */
export function audit(entry: AuditEntry) {
  const at = now();
  return put({
    pk: partition(istMonth(at)),
    sk: `${sortable(at)}#${randomUUID()}`,
    type: 'audit',
    at,
    ...entry,
  });
}

export type StoredAuditEntry = AuditEntry & { at: number; sk: string };

export const findAuditEntries = (month: string, page: { cursor?: string; limit?: number } = {}) =>
  queryPage<StoredAuditEntry>({ pk: partition(month), descending: true, ...page });
