export { findLiveOrArchivedComment } from './store';
