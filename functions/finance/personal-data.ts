import type { PersonalData } from '../platform/personal-data';

export const financeData: PersonalData = {
  // Accounting records. They hold the name and note of the member of staff who signed them off.
  retained: ['difference', 'closing'],
  impersonal: ['reconciliation', 'settlementUpload', 'export', 'unearnedSchedule'],
};
