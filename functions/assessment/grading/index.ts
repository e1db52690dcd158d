export { findQuizRecords } from './records';
export { upgradeAttempt } from './model';
export { isSittingExam } from './open-exams';
export { findAttemptsOf } from './store';
export { totalsOf } from './views';
