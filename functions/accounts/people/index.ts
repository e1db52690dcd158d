export { listGivable } from './givable';
export { nameKey, plainText } from './import/read-cells';
export { listBatches } from './store';
