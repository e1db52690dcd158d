import type { StudentImportRequest } from '#shared/accounts/people/students-api';
import { toEpochSeconds } from '#shared/time';
import { now } from '../../../platform/runtime';
import { CONSISTENT, equals, getItem, put, RETRY, SKIP, unchanged, update } from '../../../platform/table';

/** An uploaded sheet, and its latest check or import. */
export interface SheetImport {
  id: string;
  expiresAt: number;
  runId?: string;
  actor?: string;
  request?: StudentImportRequest;
  startedAt?: number;
  progress?: {
    done: number;
    total: number;
    counts: Record<'added' | 'updated' | 'unchanged' | 'invited', number>;
  };
  state?: 'running' | 'done' | 'failed';
}

const importKey = (id: string) => ({ pk: `STUDENT_IMPORT#${id}`, sk: 'IMPORT' });

export const importFolder = (id: string) => `uploads/students/${id}/`;
export const sheetFile = (id: string) => `${importFolder(id)}sheet`;
export const reportFile = ({ id, runId }: SheetImport) => `${importFolder(id)}${runId}.json`;

export async function findImport(id: string) {
  const found = await getItem<SheetImport>(importKey(id), CONSISTENT);
  return found && now() < found.expiresAt ? found : undefined;
}

export const putImport = (sheet: SheetImport, replaces?: SheetImport) =>
  put(
    { ...sheet, ...importKey(sheet.id), type: 'studentImport', ttl: toEpochSeconds(sheet.expiresAt) },
    { if: unchanged('runId', replaces?.runId), orElse: RETRY },
  );

export const updateImport = ({ id, runId }: SheetImport, set: Partial<SheetImport>) =>
  update(importKey(id), { set }, { if: equals('runId', runId), orElse: SKIP });
