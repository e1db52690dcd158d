import type { ExportKind } from '#shared/finance/rules';
import { DAY, toEpochSeconds } from '#shared/time';
import type { KeyMode } from '../../commerce/orders';
import { getItem, put } from '../../platform/table';

/** Shorter than the bucket's one-week lifecycle rule on `uploads/`. */
export const EXPORT_KEPT = 6 * DAY;

export interface Export {
  id: string;
  mode: KeyMode;
  month: string;
  kind: ExportKind;
  state: 'running' | 'done' | 'failed';
  startedAt: number;
}

const key = (id: string) => ({ pk: `EXPORT#${id}`, sk: 'EXPORT' });

export const folderOf = (id: string) => `uploads/finance/exports/${id}/`;

export const findExport = (id: string) => getItem<Export>(key(id), { consistent: true });

export const putExport = (job: Export) =>
  put({ ...job, ...key(job.id), type: 'export', ttl: toEpochSeconds(job.startedAt + EXPORT_KEPT) });
