export { withItems } from './describe-items';
export { getPublishedItem, requireFuel } from './item-access';
export { type CourseProgress, eachLearner, listProgress, markCompleted } from './store';
