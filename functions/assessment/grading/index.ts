export { findQuizRecords } from './records';
export { upgradeAttempt } from './model';
export { findAttemptsOf } from './store';
export { totalsOf } from './views';
