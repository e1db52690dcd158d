export type { AssessmentQuestion, Question } from '#shared/assessment/questions/question';
export { type Bank, makeBank, questionFingerprint, servesLevel, wordingHash } from './model';
export { optionOrder, sample, shuffled } from './shuffle';
export { loadBank, putBank, storeBank } from './store';
export { findWithheldIds, putWithheldIds } from './withheld';
