import type { PersonalData } from '../../platform/personal-data';

export const revisionData: PersonalData = {
  own: {
    deck: ['quizId', 'questions', 'formerIds'],
    streak: ['runs'],
    practiceHistory: ['right', 'wrong', 'left', 'bookmarked'],
    practiceCards: ['cards'],
  },
};
