import type { PersonalData } from '../../platform/personal-data';

// A search with no results is stored without its author, so it cannot be traced to an account.
export const searchData: PersonalData = { impersonal: ['searchIndex', 'searchMiss'] };
