export { requireSalesOpen } from './sales';
export { findContent, putContent } from './store';
