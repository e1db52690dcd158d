import type { PersonalData } from '../platform/personal-data';

export const financeData: PersonalData = {
  // Part of the books. They hold the name of the member of staff who signed them off, and that person's note.
  retained: ['difference', 'closing'],
  impersonal: ['reconciliation', 'settlementUpload', 'export', 'unearnedSchedule'],
};
