import type { AuditAction } from '#shared/admin/dashboard/audit';
import { istMonth } from '#shared/time';
import { now } from './runtime';
import { orderedId, put, queryPage, sortable } from './table';

export interface AuditEntry {
  /** A user's id, or `cli` for someone using the operator's AWS credentials. */
  actor: string;
  action: AuditAction;
  /** The id of what was acted on. */
  subject: string;
  /** For a subject that may be deleted later. Never a student's name, since erasure leaves audit entries. */
  subjectName?: string;
  reason?: string;
}

const partition = (month: string) => `AUDIT#${month}`;

/** Commit in the action's own transaction, so that neither can exist without the other. */
export function audit(entry: AuditEntry) {
  const at = now();
  return put({
    pk: partition(istMonth(at)),
    sk: `${sortable(at)}#${orderedId()}`,
    type: 'audit',
    at,
    ...entry,
  });
}

export type StoredAuditEntry = AuditEntry & { at: number; sk: string };

export const findAuditEntries = (month: string, page: { cursor?: string; limit?: number } = {}) =>
  queryPage<StoredAuditEntry>({ pk: partition(month), descending: true, ...page });
