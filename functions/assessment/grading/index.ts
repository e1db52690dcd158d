export { findQuizRecords } from './records';
export { upgradeAttempt } from './model';
