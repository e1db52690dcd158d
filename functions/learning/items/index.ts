export { withItems } from './describe-items';
export { getPublishedItem, requireAccess } from './item-access';
export { type CourseProgress, forEachLearner, listProgress, markCompleted } from './store';
