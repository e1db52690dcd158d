import type { PersonalData } from '../../platform/personal-data';

export const revisionData: PersonalData = { own: { deck: ['quizId', 'questions'], streak: ['runs'] } };
