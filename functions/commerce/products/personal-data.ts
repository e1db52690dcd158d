import type { PersonalData } from '../../platform/personal-data';

export const productsData: PersonalData = { impersonal: ['product'] };
