import type { BatchDate, BatchFields } from '#shared/teaching/batches/fields';
import { cacheByCatalogVersion, withCatalogVersionBump } from '../../platform/catalog-version';
import { retryIfChanged } from '../../platform/revisions';
import { CONSISTENT, getItem, put, queryAll, remove } from '../../platform/table';

export interface Batch extends BatchFields {
  id: string;
  /** Imported students carry the batch's name, so they stay in it when it is renamed. */
  formerNames: string[];
  /** By the id of a chapter or a test. */
  dates: Record<string, BatchDate>;
  createdAt: number;
  /** Counts saves of the fields, which an admin's form is locked by. */
  revision: number;
  /** Counts all writes. */
  version: number;
}

const BATCHES = 'BATCHES';

const key = (id: string) => ({ pk: BATCHES, sk: `BATCH#${id}` });

export const findBatch = (id: string) => getItem<Batch>(key(id), CONSISTENT);

export const listBatches = () => queryAll<Batch>({ pk: BATCHES, ...CONSISTENT });

export const listCachedBatches = cacheByCatalogVersion(listBatches);

/** `batch.version` is the one that was read, or 0. */
export const putBatch = (batch: Batch) =>
  withCatalogVersionBump(
    put(
      { ...batch, ...key(batch.id), type: 'batch', version: batch.version + 1 },
      retryIfChanged('version', batch.version),
    ),
  );

export const removeBatch = ({ id, version }: Batch) =>
  withCatalogVersionBump(remove(key(id), retryIfChanged('version', version)));
