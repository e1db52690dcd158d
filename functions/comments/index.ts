export { findKeptOrRemovedComment } from './store';
