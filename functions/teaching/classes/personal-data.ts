import type { PersonalData } from '../../platform/personal-data';

export const classesData: PersonalData = {
  own: { calendarFeed: [] },
  impersonal: ['class'],
};
