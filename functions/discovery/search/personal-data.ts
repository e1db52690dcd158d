import type { PersonalData } from '../../platform/personal-data';

// A missed search is stored without its author, so nothing leads to it from an account.
export const searchData: PersonalData = { impersonal: ['searchIndex', 'searchMiss'] };
