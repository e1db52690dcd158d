import type { PersonalData } from '../../platform/personal-data';

export const plansData: PersonalData = { impersonal: ['plans'] };
