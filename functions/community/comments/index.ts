export { loadLecture } from './lecture';
export { findLiveOrArchivedComment, loadComment } from './store';
