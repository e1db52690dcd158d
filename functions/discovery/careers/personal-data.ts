import type { PersonalData } from '../../platform/personal-data';
import { filesOfApplicant } from './store';

export const careersData: PersonalData = {
  own: { application: ['subjects', 'lectureLink', 'submittedAt'] },
  files: (userId) => [filesOfApplicant(userId)],
};
