export { findHistory, findHistoryOf, type History, recordBookmark } from './history';
export { shortIdOf } from './questions';
export { recordPracticeAnswers } from './record-practice';
export { recordQuizAnswers } from './record-quiz';
export { findSeenKeys } from './seen';
