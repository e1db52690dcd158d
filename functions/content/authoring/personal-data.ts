import type { PersonalData } from '../../platform/personal-data';

export const importerData: PersonalData = {
  impersonal: ['reservation', 'ledger', 'transcode', 'upload', 'import'],
};
