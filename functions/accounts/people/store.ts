import type { StudentImportRequest } from '#shared/accounts/people/students-api';
import { DAY, toEpochSeconds } from '#shared/time';
import { batchKeyOf } from '../../commerce/entitlements';
import { now } from '../../platform/runtime';
import {
  CONSISTENT,
  equals,
  getItem,
  missing,
  put,
  queryPage,
  RETRY,
  SKIP,
  unchanged,
  update,
} from '../../platform/table';

/** The name of a batch that some holders of a product carry. */
interface BatchLabel {
  productId: string;
  /** Empty for the students of this product who are in none. */
  batch: string;
}

const BATCHES = 'STUDENT_BATCHES';
const MAX_LISTED_BATCHES = 2000;

export const putBatchLabel = ({ productId, batch }: BatchLabel) =>
  put({ pk: BATCHES, sk: `${productId}#${batchKeyOf(batch)}`, type: 'studentBatch', productId, batch });

export const listBatchLabels = async () =>
  (await queryPage<BatchLabel>({ pk: BATCHES, limit: MAX_LISTED_BATCHES, ...CONSISTENT })).items;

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

/** Kept so that a request which is sent again starts nothing more. */
interface ChangeRecord {
  /** Of what was asked. */
  hash: string;
  changed: number;
  /** How many pages of a group have been counted. */
  pages: number;
  state: 'running' | 'done' | 'failed';
}

const CHANGE_TTL = 30 * DAY;

const changeKey = (changeId: string) => ({ pk: `ACCESS_CHANGE#${changeId}`, sk: 'CHANGE' });

export const findChange = (changeId: string) => getItem<ChangeRecord>(changeKey(changeId), CONSISTENT);

export const putChange = (changeId: string, hash: string) =>
  put(
    {
      ...changeKey(changeId),
      type: 'accessChange',
      hash,
      changed: 0,
      pages: 0,
      state: 'running',
      ttl: toEpochSeconds(now() + CHANGE_TTL),
    },
    { if: missing(), orElse: SKIP },
  );

export const countChangedPage = (changeId: string, page: number, changed: number, isLast: boolean) =>
  update(
    changeKey(changeId),
    { set: { pages: page + 1, state: isLast ? 'done' : 'running' }, add: { changed } },
    { if: equals('pages', page), orElse: SKIP },
  );

export const markChangeFailed = (changeId: string, page: number) =>
  update(changeKey(changeId), { set: { state: 'failed' } }, { if: equals('pages', page), orElse: SKIP });
