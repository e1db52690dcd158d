export type { Question } from '#shared/assessment/questions/question';
export { type Bank, identityOf, makeBank, servesLevel, stampOf } from './model';
export { optionOrder, shuffled } from './shuffle';
export { loadBank, putBank } from './store';
