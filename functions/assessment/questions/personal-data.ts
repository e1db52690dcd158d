import type { PersonalData } from '../../platform/personal-data';

export const questionsData: PersonalData = {
  impersonal: ['bankPart', 'bankPatch', 'bankPointer', 'withheldQuestions'],
};
