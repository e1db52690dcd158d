import type { PersonalData } from '../../platform/personal-data';

export const importData: PersonalData = { impersonal: ['import'] };
