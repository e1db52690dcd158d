import type { PersonalData } from '../../platform/personal-data';

export const authoringData: PersonalData = { impersonal: ['reservation', 'ledger'] };
