import type { PersonalData } from '../../platform/personal-data';

export const subjectsData: PersonalData = { impersonal: ['openSubjects'] };
