import type { PersonalData } from '../../platform/personal-data';

export const notebookData: PersonalData = { own: { lectureNote: ['lectureId', 'seconds', 'text'] } };
