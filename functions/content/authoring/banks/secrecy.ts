import { isCertification, isTest, type LibraryRow } from '../../../assessment/library';

/** A quiz can leave out a question that a certification takes later, but a test's paper is fixed. */
export function findSecrecyConflict(bankId: string, row?: LibraryRow) {
  if (isTest(bankId) && row?.uses.some(isCertification))
    return "A certification has this question, and a test's results would show its answer.";
  return isCertification(bankId) && row?.uses.some(isTest)
    ? 'A test has this question, and its results show the answer. A certification cannot take it.'
    : undefined;
}
