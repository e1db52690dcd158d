export { withItems } from './describe-items';
export { getPublishedItem, requireAccess } from './item-access';
export { listSlowedAccounts } from './slowed-accounts';
export { findWatermarkOwners } from './watermarks';
export {
  type CourseProgress,
  findProgressIn,
  forEachLearner,
  listProgress,
  listViewings,
  markCompleted,
} from './store';
