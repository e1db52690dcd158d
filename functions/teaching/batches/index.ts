export * from './member-store';
export { admissionsTo, isNamed, membershipsOf } from './membership';
export { findOpenings, opensAtFor, requireOpened } from './openings';
export { findBatchesOf, getTaughtBatch, listTaughtBatches, memberUntil, teaches } from './scope';
export { type Batch, findBatch, listBatches, listCachedBatches, putBatch, removeBatch } from './store';
export { recordVisit } from './visits';
