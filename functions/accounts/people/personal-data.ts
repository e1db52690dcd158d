import type { PersonalData } from '../../platform/personal-data';

/** An uploaded sheet of students and its reports are files, which a task erases after a day. */
export const peopleData: PersonalData = {
  impersonal: ['studentBatch', 'studentImport', 'accessChange'],
};
