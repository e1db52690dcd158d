export { withItems } from './describe-items';
export { getPublishedItem, requireFuel } from './item-access';
export { type CourseProgress, forEachLearner, listProgress, markCompleted } from './store';
