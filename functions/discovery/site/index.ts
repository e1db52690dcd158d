export { requireSalesOpen } from './sales';
export { findContent, putContent } from './store';
export { listExtraPagePaths } from './pages/store';
export { findFeatures } from './features';
export { findOffering } from './offering';
