import type { PersonalData } from '../../platform/personal-data';

export const discoveryData: PersonalData = { impersonal: ['digest', 'announced'] };
