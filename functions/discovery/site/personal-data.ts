import type { PersonalData } from '../../platform/personal-data';

export const siteData: PersonalData = { impersonal: ['siteContent', 'extraPage'] };
