export { recordPractice } from './record-practice';
export { findSeenKeys } from './seen';
