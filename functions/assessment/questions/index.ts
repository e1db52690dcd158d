export type { AssessmentQuestion, Question } from '#shared/assessment/questions/question';
export { drawInGroups, passageKeyOf } from './groups';
export { drawLayout, layoutByText, readLayout, toClientAnswer, toStoredAnswer } from './layout';
export { type Bank, makeBank, questionFingerprint, servesLevel, wordingHash } from './model';
export { sample } from './shuffle';
export { loadBank, putBank, storeBank } from './store';
export { findWithheldIds, putWithheldIds } from './withheld';
