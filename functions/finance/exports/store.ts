import type { ExportKind } from '#shared/finance/rules';
import { DAY, toEpochSeconds } from '#shared/time';
import type { KeyMode } from '../../commerce/orders';
import { getItem, put } from '../../platform/table';

/** Shorter than the bucket's one-week lifecycle rule on `uploads/`. */
export const EXPORT_RETENTION = 6 * DAY;

export interface ExportJob {
  id: string;
  mode: KeyMode;
  month: string;
  kind: ExportKind;
  state: 'running' | 'done' | 'failed';
  startedAt: number;
}

const key = (id: string) => ({ pk: `EXPORT#${id}`, sk: 'EXPORT' });

export const exportFolderOf = (id: string) => `uploads/finance/exports/${id}/`;

export const findExport = (id: string) => getItem<ExportJob>(key(id), { consistent: true });

export const putExport = (job: ExportJob) =>
  put({ ...job, ...key(job.id), type: 'export', ttl: toEpochSeconds(job.startedAt + EXPORT_RETENTION) });
