export { countPracticeAnswers, findPracticeAnswers } from './answers';
export { type Change, CHANGES_PER_COMMIT, commitChanges, LibraryFull, planChange } from './commit';
export { filterRows, labelKey } from './filter';
export { identifyQuestions, type Proposal, wordingLookup } from './identify';
export { getQuestions, type Library, loadLibrary, loadSearchableLibrary } from './load';
export {
  carryCorrection,
  contentFingerprint,
  isCertification,
  isExamOnly,
  isInQuiz,
  isTest,
  type LibraryRecord,
  type LibraryRow,
  newQuestionId,
  pickDetails,
  withContent,
  withLabels,
  wordingOf,
} from './model';
export { planPassage, rowsOnPassage, withPassage } from './passages';
export { type BankEdit, bankEditsBetween, registerIn } from './register';
export { findSuspectKeys, saveSuspectKeys } from './suspects';
export { findRecords, getVersions, listVersions } from './store';
export { correctionsIn, enqueueCorrections, planChanges, updateLibrary } from './update';
export { wordsOf } from './words';
export { isNear } from './near-matches';
