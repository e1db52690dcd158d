import type { PersonalData } from '../../platform/personal-data';

/** A version holds its author's account id, which identifies nobody once the account is erased. */
export const libraryData: PersonalData = {
  impersonal: [
    'question',
    'questionVersion',
    'libraryChange',
    'libraryState',
    'librarySnapshot',
    'suspectKeys',
    'practiceAnswers',
  ],
};
