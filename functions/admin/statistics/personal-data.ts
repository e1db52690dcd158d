import type { PersonalData } from '../../platform/personal-data';

export const statisticsData: PersonalData = { impersonal: ['company', 'survey', 'departures'] };
