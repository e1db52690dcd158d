export { grantFields, listCoursesAndBundles, listGivable } from './givable';
export { nameKey, plainText, readEmail, readPhone } from './import/read-cells';
export { listBatchLabels, putBatchLabel } from './store';
