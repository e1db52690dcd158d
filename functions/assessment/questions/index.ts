export type { Question } from '#shared/assessment/questions/question';
export { type Bank, questionIdentity, makeBank, servesLevel, questionFingerprint } from './model';
export { optionOrder, shuffled } from './shuffle';
export { loadBank, putBank } from './store';
